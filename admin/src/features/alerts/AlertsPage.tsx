import { Button, Group, Switch, Title } from '@mantine/core';
import { IconBellRinging, IconPlug } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import type { SourceDetailsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { DataTable, type RowAction } from '../../ui/DataTable.tsx';
import { destructive, openDialog } from '../../ui/Dialog.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { deletion } from '../dependents/deletion.tsx';
import { LatestIncident } from './alarm.tsx';
import { GroupBadge } from './GroupBadge.tsx';
import { AlertGroupsQuery, AlertSourceDelete, AlertSourceRotate, AlertSourcesQuery } from './operations.ts';
import { AddSourceDialog, EditSourceDialog, showUrl, tools } from './SourceDialog.tsx';

export default function AlertsPage(): ReactNode {
  const isAdmin = useProject().can('ADMIN');
  const result = useProjectQuery(AlertSourcesQuery, {}, { poll: true });
  return (
    <Page
      title="Alerts"
      description="Your monitoring posts to a source’s secret URL. Each group of alerts opens one incident, and its recovery resolves it."
      actions={isAdmin && <Button onClick={() => openDialog(<AddSourceDialog />)}>Add source</Button>}
    >
      <Loaded result={result}>
        {({ alertSources }) => (
          <>
            <DataTable
              label="Alert sources"
              rows={alertSources}
              columns={{
                Source: ({ name }) => <strong>{name}</strong>,
                Tool: ({ kind }) => tools[kind].label,
                Incidents: ({ publish }) => (publish ? 'Public' : 'Internal'),
                'Last heard': ({ lastReceivedAt }) =>
                  lastReceivedAt ? <Time at={lastReceivedAt} /> : 'Never',
              }}
              menu={isAdmin && { name: ({ name }) => name, actions: actionsFor }}
              empty={
                <Empty icon={IconPlug} title="No alert sources yet">
                  Connect Alertmanager, Grafana or Uptime Kuma.
                </Empty>
              }
            />
            {alertSources.length > 0 && <Groups />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function actionsFor(source: SourceDetailsFragment): RowAction[] {
  const { id: alertSource, name, kind } = source;
  return [
    { label: 'Edit', edit: <EditSourceDialog source={source} /> },
    destructive('Replace URL', {
      title: `Replace the URL of ${name}?`,
      consequence: 'The present URL stops working at once.',
      run: async () => showUrl(kind, (await mutate(AlertSourceRotate, { alertSource })).url!),
    }),
    deletion({
      name,
      of: { kind: 'ALERT_SOURCE', key: alertSource },
      consequence: 'Its URL stops working.',
      run: () => mutate(AlertSourceDelete, { alertSource }),
    }),
  ];
}

function Groups(): ReactNode {
  const [firing, setFiring] = useState(false);
  const paging = usePaging(firing);
  const result = useProjectQuery(AlertGroupsQuery, { after: paging.after, firing }, { poll: true });
  return (
    <>
      <Group justify="space-between">
        <Title order={2}>Alert groups</Title>
        <Switch
          label="Only firing"
          checked={firing}
          onChange={(event) => setFiring(event.currentTarget.checked)}
        />
      </Group>
      <Loaded result={result}>
        {({ alertGroups }) => (
          <DataTable
            label="Alert groups"
            rows={alertGroups}
            paging={paging}
            columns={{
              Group: ({ title, source }) => (
                <>
                  <strong>{title}</strong>
                  <Aside>{source.name}</Aside>
                </>
              ),
              State: (group) => <GroupBadge group={group} />,
              Incident: ({ alarm }) => <LatestIncident alarm={alarm} />,
              'Last sent': ({ lastSeenAt }) => <Time at={lastSeenAt} />,
            }}
            empty={<Empty icon={IconBellRinging} title="Nothing is firing" />}
          />
        )}
      </Loaded>
    </>
  );
}
