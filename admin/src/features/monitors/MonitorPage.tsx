import { Code, SimpleGrid } from '@mantine/core';
import { IconActivity } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { endpoint } from '../../api/client.ts';
import { useProjectQuery } from '../../api/query.ts';
import type { CheckDetailsFragment, MonitorDetailsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Badge, SeverityBadge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { EditButton } from '../../ui/Dialog.tsx';
import { Aside, Facts, Page, Panel } from '../../ui/Page.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Empty, Loaded, NotFound } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { counted } from '../../ui/vocabulary.ts';
import { LatestIncident } from '../alerts/alarm.tsx';
import { MonitorDialog } from './MonitorDialog.tsx';
import { MonitorQuery } from './operations.ts';
import { OverrideNotice } from './Override.tsx';
import { healths, outcomes, ruleOf } from './words.ts';

export default function MonitorPage(): ReactNode {
  const { can } = useProject();
  const key = useParams().key!;
  const paging = usePaging(key);
  const result = useProjectQuery(MonitorQuery, { key, after: paging.after }, { poll: true });
  return (
    <Loaded result={result}>
      {({ monitor, components }) => {
        if (!monitor) return <NotFound />;
        const edit = (
          <EditButton dialog={<MonitorDialog monitor={monitor} components={components} />}>Edit</EditButton>
        );
        return (
          <Page
            title={monitor.name}
            description={ruleOf(monitor)}
            parent={{ path: 'monitors', label: 'Monitors' }}
            actions={can('ADMIN') && edit}
          >
            <OverrideNotice monitor={monitor} />
            <Summary monitor={monitor} />
            <DataTable<CheckDetailsFragment>
              label="Checks"
              rows={monitor.checks}
              paging={paging}
              columns={{
                Checked: ({ at }) => <Time at={at} exact />,
                Outcome: ({ outcome, late }) => (
                  <>
                    {outcome ? <Badge {...outcomes[outcome]} /> : 'Not judged'}
                    {late && <Aside>Came too late to count</Aside>}
                  </>
                ),
                ...(monitor.threshold !== null && { Value: ({ value }) => value }),
                ...(monitor.windowMinutes !== null && { 'Over the window': ({ measured }) => measured }),
                Message: ({ message }) => message,
              }}
              empty={<Empty icon={IconActivity} title="No results yet" />}
            />
          </Page>
        );
      }}
    </Loaded>
  );
}

function Summary({ monitor }: { monitor: MonitorDetailsFragment }): ReactNode {
  const { slug } = useProject();
  const { key, health, alarm, severity, failuresToOpen, passesToResolve, publish, threshold } = monitor;
  const input = `project: "${slug}", monitor: "${key}", ${threshold === null ? 'outcome: PASSING' : `value: ${threshold}`}`;
  const query = `mutation { monitorReport(input: {${input}}) { userErrors { message } } }`;
  const command = `curl ${endpoint} \\\n  -H "Authorization: Bearer $BELFRY_API_KEY" \\\n  --json '${JSON.stringify({ query })}'`;
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      <Panel title="Now" actions={<Badge {...healths[health]} />}>
        <Facts
          facts={{
            'Latest incident': <LatestIncident alarm={alarm} />,
            Opens: `${publish ? 'A public' : 'An internal'} incident after ${counted(failuresToOpen, 'failure')}, and resolves it after ${counted(passesToResolve, 'pass', 'passes')}`,
            Severity: <SeverityBadge severity={severity} />,
            Component: monitor.component?.name ?? 'None',
          }}
        />
      </Panel>
      <Panel title="Report a result" description="Use an API key with the responder role.">
        <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {command}
        </Code>
      </Panel>
    </SimpleGrid>
  );
}
