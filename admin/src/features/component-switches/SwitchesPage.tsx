import { TextInput } from '@mantine/core';
import { IconBellOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { SwitchedComponentFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { ActionSwitch } from '../../ui/action.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { mediumLabels } from '../../ui/vocabulary.ts';
import { DeclaredBadge } from '../routes/DeclaredBadge.tsx';

const SwitchesQuery = graphql(`
  query ComponentSwitches($slug: String!) {
    project(slug: $slug) {
      components {
        ...SwitchedComponent
      }
    }
  }
  fragment SwitchedComponent on Component {
    id
    key
    name
    notifications {
      declared
      enabled
      mail
      sms
      webhook
      push
      extraAddress
    }
  }
`);

const SetNotifications = graphql(`
  mutation ComponentSetNotifications($input: ComponentSetNotificationsInput!) {
    componentSetNotifications(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const labels = {
  enabled: 'Notifications',
  mail: mediumLabels.MAIL,
  webhook: mediumLabels.CHAT,
  sms: mediumLabels.SMS,
  push: mediumLabels.PUSH,
};
type SwitchName = keyof typeof labels;

interface Props {
  component: SwitchedComponentFragment;
}

export default function SwitchesPage(): ReactNode {
  const switches = Object.entries(labels).map(
    ([name, label]) =>
      [
        label,
        (component: SwitchedComponentFragment): ReactNode => (
          <Toggle component={component} name={name as SwitchName} />
        ),
      ] as const,
  );
  return (
    <Page
      title="Component switches"
      description="A channel stays quiet, for subscribers and the team alike, when every affected component has it off. Whoever heard an incident start still hears it end."
    >
      <Loaded result={useProjectQuery(SwitchesQuery)}>
        {({ components }) => (
          <DataTable
            label="Components’ switches"
            rows={components}
            columns={{
              Component: ({ name, notifications }) => (
                <>
                  <strong>{name}</strong> {notifications.declared && <DeclaredBadge />}
                </>
              ),
              ...Object.fromEntries(switches),
              'Extra address': ({ notifications }) => notifications.extraAddress ?? <Aside>None</Aside>,
            }}
            menu={{
              name: ({ name }) => name,
              actions: (component) => [
                !component.notifications.declared && {
                  label: 'Set extra address',
                  edit: <AddressDialog component={component} />,
                },
              ],
            }}
            empty={
              <Empty icon={IconBellOff} title="No components yet">
                Each component can be muted, and can send a copy of its mail to an address of its own.
              </Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}

function Toggle({
  component: { key, name: componentName, notifications },
  name,
}: Props & { name: SwitchName }): ReactNode {
  const { slug } = useProject();
  return (
    <ActionSwitch
      label={`${labels[name]} for ${componentName}`}
      on={notifications[name]}
      disabled={notifications.declared || (name !== 'enabled' && !notifications.enabled)}
      run={(on) => mutate(SetNotifications, { project: slug, component: key, [name]: on })}
    />
  );
}

function AddressDialog({ component: { key, name, notifications } }: Props): ReactNode {
  const { slug } = useProject();
  const form = useApiForm({
    initialValues: { extraAddress: notifications.extraAddress ?? '' },
    submit: (values) => mutate(SetNotifications, { project: slug, component: key, ...values }),
  });
  return (
    <FormDialog title={`Extra address of ${name}`} form={form} submitLabel="Save">
      <TextInput
        label="Extra address"
        description="It gets a copy of the public mail about this component, and is not asked to confirm. Leave it empty for none."
        type="email"
        data-autofocus
        {...form.getInputProps('extraAddress')}
      />
    </FormDialog>
  );
}
