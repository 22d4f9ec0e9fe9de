import { Group, NumberInput, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { ComponentUptimeFragment, RecentUptimeFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Badge } from '../../ui/Badge.tsx';
import { EditButton, FormDialog } from '../../ui/Dialog.tsx';
import { Panel } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { counted } from '../../ui/vocabulary.ts';
import { againstTarget } from './terms.ts';
import { UptimeBar } from './UptimeBar.tsx';

const UptimeQuery = graphql(`
  query Uptime($slug: String!) {
    project(slug: $slug) {
      recentUptime {
        ...RecentUptime
      }
      componentGroups {
        id
        name
        recentUptime {
          ...RecentUptime
        }
      }
      components {
        ...ComponentUptime
      }
    }
  }
`);

const UptimeTargetSet = graphql(`
  mutation UptimeTargetSet($input: UptimeTargetSetInput!) {
    uptimeTargetSet(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

interface Props {
  component: ComponentUptimeFragment;
}

export function UptimePanel(): ReactNode {
  return (
    <Loaded result={useProjectQuery(UptimeQuery)}>
      {({ recentUptime, componentGroups, components }) => (
        <>
          <Panel title="The last 90 days" description="Only partial and major outages count as down.">
            {components.map((component) => (
              <ComponentUptime key={component.id} component={component} />
            ))}
            {components.length === 0 && (
              <Text size="sm">
                Uptime is counted for each of your <PageLink to="components">components</PageLink>, and you
                have none yet.
              </Text>
            )}
          </Panel>
          {components.length > 1 && (
            <Panel title="Together" description="Each is down while any of its components is.">
              <Uptime name="All components" recent={recentUptime} />
              {componentGroups.map((group) => (
                <Uptime key={group.id} name={group.name} recent={group.recentUptime} />
              ))}
            </Panel>
          )}
        </>
      )}
    </Loaded>
  );
}

interface UptimeProps {
  name: string;
  recent: RecentUptimeFragment | null;
  children?: ReactNode;
}

function Uptime({ name, recent, children }: UptimeProps): ReactNode {
  if (!recent) return null;
  const { uptime, days, daysCovered } = recent;
  return (
    <Stack gap={6} role="group" aria-label={name}>
      <Group gap="xs">
        <Text fw={600} size="sm" flex="auto">
          {name}
        </Text>
        {uptime !== null && (
          <Text size="sm">
            {uptime}%{daysCovered < days.length && ` over ${counted(daysCovered, 'day')}`}
          </Text>
        )}
        {children}
      </Group>
      <UptimeBar name={name} days={days} />
    </Stack>
  );
}

function ComponentUptime({ component }: Props): ReactNode {
  const { can } = useProject();
  const { name, uptimeTarget, recentUptime } = component;
  const uptime = recentUptime?.uptime ?? null;
  return (
    <Uptime name={name} recent={recentUptime}>
      {uptime !== null && uptimeTarget !== null && <Badge {...againstTarget(uptime, uptimeTarget)} />}
      {can('ADMIN') && (
        <EditButton
          variant="subtle"
          size="compact-xs"
          aria-label={`Set target for ${name}`}
          dialog={<TargetDialog component={component} />}
        >
          Set target
        </EditButton>
      )}
    </Uptime>
  );
}

function TargetDialog({ component: { key, name, uptimeTarget } }: Props): ReactNode {
  const { slug } = useProject();
  const form = useApiForm<{ target: number | string }>({
    initialValues: { target: uptimeTarget ?? '' },
    submit: ({ target }) =>
      mutate(UptimeTargetSet, {
        project: slug,
        component: key,
        target: target === '' ? null : Number(target),
      }),
  });
  return (
    <FormDialog title={`Target for ${name}`} form={form} submitLabel="Save">
      <NumberInput
        label="Uptime in percent"
        description="Such as 99.9. Reports say whether it was met. Leave it empty for none."
        allowedDecimalSeparators={['.', ',']}
        hideControls
        data-autofocus
        {...form.getInputProps('target')}
      />
    </FormDialog>
  );
}
