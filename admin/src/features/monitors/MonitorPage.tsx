import { Code, SimpleGrid } from '@mantine/core';
import { IconActivity } from '@tabler/icons-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { useParams } from 'react-router';
import { endpoint } from '../../api/client.ts';
import { useProjectQuery } from '../../api/query.ts';
import type { CheckDetailsFragment, MonitorDetailsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { ActionButton } from '../../ui/action.tsx';
import { Badge, SeverityBadge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { EditButton } from '../../ui/Dialog.tsx';
import { Aside, Facts, Page, Panel } from '../../ui/Page.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Empty, Loaded, NotFound } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { counted } from '../../ui/vocabulary.ts';
import { LatestIncident } from '../alerts/alarm.tsx';
import { DeclaredBadge } from '../routes/DeclaredBadge.tsx';
import { CheckPanel } from './checks/CheckPanel.tsx';
import { pausing } from './checks/pausing.ts';
import { MonitorDialog } from './MonitorDialog.tsx';
import { MonitorQuery } from './operations.ts';
import { OverrideNotice } from './Override.tsx';
import { healthOf, milliseconds, outcomes, ruleOf } from './words.ts';

const ResponseTimes = lazy(() => import('./ResponseTimes.tsx'));

export default function MonitorPage(): ReactNode {
  const { slug, can } = useProject();
  const key = useParams().key!;
  const paging = usePaging(key);
  const result = useProjectQuery(MonitorQuery, { key, after: paging.after }, { poll: true });
  return (
    <Loaded result={result}>
      {({ monitor, components }) => {
        if (!monitor) return <NotFound />;
        const { check, declared, threshold } = monitor;
        const isTimed = check && !check.heartbeat;
        const pause = pausing(slug, monitor);
        const edit = (
          <>
            {pause && (
              <ActionButton variant="default" run={pause.run}>
                {pause.label}
              </ActionButton>
            )}
            <EditButton dialog={<MonitorDialog monitor={monitor} components={components} />}>Edit</EditButton>
          </>
        );
        return (
          <Page
            title={monitor.name}
            description={(!check || threshold !== null) && ruleOf(monitor)}
            parent={{ path: 'monitors', label: 'Monitors' }}
            actions={declared ? <DeclaredBadge /> : can('ADMIN') && edit}
          >
            <OverrideNotice monitor={monitor} />
            <SimpleGrid cols={{ base: 1, md: 2 }}>
              <Summary monitor={monitor} />
              {check ? <CheckPanel monitor={monitor} check={check} /> : <HowToReport monitor={monitor} />}
            </SimpleGrid>
            {isTimed && (
              <Suspense>
                <ResponseTimes monitorKey={key} />
              </Suspense>
            )}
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
                ...(isTimed && {
                  'Response time': ({ responseMs }) => responseMs !== null && milliseconds(responseMs),
                }),
                ...(threshold !== null && { Value: ({ value }) => value }),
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
  const { alarm, severity, failuresToOpen, passesToResolve, publish, component, showResponseTime } = monitor;
  return (
    <Panel title="Now" actions={<Badge {...healthOf(monitor)} />}>
      <Facts
        facts={{
          'Latest incident': <LatestIncident alarm={alarm} />,
          Opens: `${publish ? 'A public' : 'An internal'} incident after ${counted(failuresToOpen, 'failure')}, and resolves it after ${counted(passesToResolve, 'pass', 'passes')}`,
          Severity: <SeverityBadge severity={severity} />,
          Component: component
            ? `${component.name}${showResponseTime ? ', which shows this response time' : ''}`
            : 'None',
        }}
      />
    </Panel>
  );
}

function HowToReport({ monitor }: { monitor: MonitorDetailsFragment }): ReactNode {
  const { slug } = useProject();
  const { key, threshold } = monitor;
  const input = `project: "${slug}", monitor: "${key}", ${threshold === null ? 'outcome: PASSING' : `value: ${threshold}`}`;
  const query = `mutation { monitorReport(input: {${input}}) { userErrors { message } } }`;
  const command = `curl ${endpoint} \\\n  -H "Authorization: Bearer $BELFRY_API_KEY" \\\n  --json '${JSON.stringify({ query })}'`;
  return (
    <Panel title="Report a result" description="Use an API key with the responder role.">
      <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {command}
      </Code>
    </Panel>
  );
}
