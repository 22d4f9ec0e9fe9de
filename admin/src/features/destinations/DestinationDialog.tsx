import { Checkbox, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { ChannelFormFragment, DestinationRowFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { report } from '../../ui/action.tsx';
import { FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { SecretDialog } from '../../ui/SecretDialog.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { routeEveryEvent } from '../routes/every-event.ts';
import { SettingInput, settingsInput, typedSettings } from './settings.tsx';

const DestinationCreate = graphql(`
  mutation DestinationCreate($input: DestinationCreateInput!) {
    destinationCreate(input: $input) {
      destination {
        id
      }
      signingSecret
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const DestinationUpdate = graphql(`
  mutation DestinationUpdate($input: DestinationUpdateInput!) {
    destinationUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function showSigningSecret(secret: string): void {
  openDialog(
    <SecretDialog title="Signing secret" secret={secret}>
      With it, your receiver can check that a request came from Belfry. Any Standard Webhooks library does
      that.
    </SecretDialog>,
  );
}

interface Props {
  channel: ChannelFormFragment;
  destination?: DestinationRowFragment;
}

/** The one form for every channel, made from the API's description of its settings. */
export function DestinationDialog({ channel, destination }: Props): ReactNode {
  const { slug } = useProject();
  const editing = destination !== undefined;
  const form = useApiForm({
    initialValues: {
      name: destination?.name ?? '',
      settings: typedSettings(channel.settings, destination?.settings),
      everyEvent: true,
    },
    fieldOf: (path) => (path[0] === channel.kind ? path.with(0, 'settings') : path),
    submit: async ({ name, settings, everyEvent }) => {
      const details = { name, [channel.kind]: settingsInput(channel.settings, settings, editing) };
      if (destination) return mutate(DestinationUpdate, { destination: destination.id, ...details });
      const created = await mutate(DestinationCreate, { project: slug, ...details });
      // The destination exists now, so a failure to route it must not cost its secret.
      if (everyEvent) await report(routeEveryEvent(slug, created.destination!.id));
      if (created.signingSecret) showSigningSecret(created.signingSecret);
    },
  });
  return (
    <FormDialog
      title={destination ? `Edit ${destination.name}` : `Add destination: ${channel.label}`}
      form={form}
      submitLabel="Save"
    >
      <TextInput
        label="Name"
        description="What your team calls it."
        data-autofocus
        {...form.getInputProps('name')}
      />
      {channel.settings.map((setting) => (
        <SettingInput
          key={setting.name}
          setting={setting}
          editing={editing}
          inputProps={(options) => form.getInputProps(`settings.${setting.name}`, options)}
        />
      ))}
      {!editing && (
        <Checkbox
          label="Send it every event"
          description="Otherwise it gets nothing until you add it to a route."
          {...form.getInputProps('everyEvent', { type: 'checkbox' })}
        />
      )}
    </FormDialog>
  );
}
