import { Button, Fieldset, Group, Input, MultiSelect, NumberInput, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type {
  ChannelFormFragment,
  DestinationCreateInput,
  DestinationRowFragment,
} from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { report } from '../../ui/action.tsx';
import { FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { changesTo } from '../../ui/edits.ts';
import { SecretDialog } from '../../ui/SecretDialog.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { typesOf } from '../routes/choices.ts';
import { MembersInput } from '../paging/MembersInput.tsx';
import { addToRoute, FirstRouteInput, usualFirstRoute } from '../routes/FirstRoute.tsx';
import type { Routing } from '../routes/operations.ts';
import { useDestinationCreate } from './create.ts';
import { SettingInput, settingsInput, typedSettings } from './settings.tsx';
import { SLACK_BOT, SlackChannelInput } from './Slack.tsx';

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
  routing: Routing;
}

/** The one form for every channel, made from the API's description of its settings. */
export function DestinationDialog({ channel, destination, routing }: Props): ReactNode {
  const { slug } = useProject();
  const editing = destination !== undefined;
  // A bot's token and address come from the project's connection.
  const isBot = channel.kind === SLACK_BOT;
  const fields = channel.settings.filter(({ name }) => !isBot || name === 'channel');
  const create = useDestinationCreate(routing);
  const form = useApiForm({
    initialValues: {
      name: destination?.name ?? '',
      settings: typedSettings(fields, destination?.settings),
      route: usualFirstRoute(routing, channel.keepsAlerts),
      eventTypes: destination?.eventTypes ?? [],
      timeoutSeconds: destination?.timeoutSeconds ?? ('' as const),
      retrySchedule: typedSchedule(destination?.retrySchedule),
    },
    fieldOf: (path) => (path[0] === channel.kind ? path.with(0, 'settings') : path),
    submit: async ({ settings, route, ...options }, { before }) => {
      const given = settingsInput(fields, settings, editing);
      if (destination)
        return mutate(DestinationUpdate, {
          destination: destination.id,
          ...changesTo(optionsInput(before), optionsInput(options)),
          [channel.kind]: changesTo(settingsInput(fields, before.settings, editing), given),
        });
      const details = { ...optionsInput(options), [channel.kind]: given };
      const created = await create({ project: slug, ...details });
      // The destination exists now, so a failure to route it must not cost its secret.
      await report(addToRoute(slug, routing, route, created.id));
      if (created.signingSecret) showSigningSecret(created.signingSecret);
    },
  });
  const presets = channel.presets.map(({ name, settings }) => (
    <Button
      key={name}
      size="xs"
      variant="default"
      onClick={() => form.setFieldValue('settings', typedSettings(fields, settings))}
    >
      {name}
    </Button>
  ));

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
      {presets.length > 0 && (
        <Input.Wrapper
          label="Start from a preset"
          labelElement="div"
          description="Then replace its words in capitals."
        >
          <Group gap="xs" my={6}>
            {presets}
          </Group>
        </Input.Wrapper>
      )}
      {isBot ? (
        <SlackChannelInput {...form.getInputProps('settings.channel')} />
      ) : channel.kind === 'members' ? (
        <MembersInput {...form.getInputProps('settings.emails')} />
      ) : (
        fields.map((setting) => (
          <SettingInput
            key={setting.name}
            setting={setting}
            editing={editing}
            inputProps={(options) => form.getInputProps(`settings.${setting.name}`, options)}
          />
        ))
      )}
      {!editing && (
        <FirstRouteInput routing={routing} isPager={channel.keepsAlerts} {...form.getInputProps('route')} />
      )}
      <Fieldset legend="Optional">
        <Stack gap="xs">
          <MultiSelect
            label="Event filter"
            description="It gets only these types, whatever its routes say."
            searchable
            data={typesOf(routing)}
            {...form.getInputProps('eventTypes')}
          />
          <NumberInput
            label="Timeout"
            description="Seconds for one try."
            hideControls
            allowDecimal={false}
            max={120}
            {...form.getInputProps('timeoutSeconds')}
          />
          <TextInput
            label="Retry schedule"
            description="Seconds before each retry, or “none”. Unless given, retries go on for a day."
            placeholder="5, 30, 120"
            {...form.getInputProps('retrySchedule')}
          />
        </Stack>
      </Fieldset>
    </FormDialog>
  );
}

interface TypedOptions {
  name: string;
  eventTypes: string[];
  timeoutSeconds: number | '';
  retrySchedule: string;
}

function optionsInput({
  name,
  eventTypes,
  timeoutSeconds,
  retrySchedule,
}: TypedOptions): Pick<DestinationCreateInput, keyof TypedOptions> {
  return {
    name,
    eventTypes,
    timeoutSeconds: timeoutSeconds === '' ? null : timeoutSeconds,
    retrySchedule: scheduleInput(retrySchedule),
  };
}

function typedSchedule(waits: number[] | null | undefined): string {
  return waits ? waits.join(', ') || 'none' : '';
}

/** What is no number of seconds goes as 0, so that the API's complaint names the field. */
function scheduleInput(typed: string): number[] | null {
  const words = typed
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (words.length === 0) return null;
  return words.join() === 'none' ? [] : words.map((word) => (/^\d{1,9}$/.test(word) ? Number(word) : 0));
}
