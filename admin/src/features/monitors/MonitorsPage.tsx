import { Button } from '@mantine/core';
import { IconActivity } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { useProject } from '../../shell/session.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { openDialog } from '../../ui/Dialog.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { deletion } from '../dependents/deletion.tsx';
import { LatestIncident } from '../alerts/alarm.tsx';
import { Deployments } from './Deployments.tsx';
import { MonitorDialog } from './MonitorDialog.tsx';
import { MonitorDelete, MonitorsQuery } from './operations.ts';
import { OverrideDialog, OverrideNotice } from './Override.tsx';
import { healths, outcomes, ruleOf } from './words.ts';

export default function MonitorsPage(): ReactNode {
  const { slug: project, can } = useProject();
  const result = useProjectQuery(MonitorsQuery, {}, { poll: true });
  const components = result.data?.components;
  const add = components && (
    <Button onClick={() => openDialog(<MonitorDialog components={components} />)}>Add monitor</Button>
  );
  return (
    <Page
      title="Monitors"
      description="Your scripts report results to a monitor, and it opens and resolves incidents."
      actions={can('ADMIN') && add}
    >
      <Loaded result={result}>
        {({ monitors, components }) => (
          <>
            {monitors.map((monitor) => (
              <OverrideNotice key={monitor.id} monitor={monitor} />
            ))}
            <DataTable
              label="Monitors"
              rows={monitors}
              columns={{
                Monitor: (monitor) => (
                  <>
                    <PageLink to={`monitors/${monitor.key}`}>{monitor.name}</PageLink>
                    <Aside>{ruleOf(monitor)}</Aside>
                  </>
                ),
                Health: ({ health }) => <Badge {...healths[health]} />,
                'Last check': ({ latestCheck: check }) =>
                  check ? (
                    <>
                      <Time at={check.at} />
                      <Aside>{check.outcome && outcomes[check.outcome].label}</Aside>
                    </>
                  ) : (
                    'Never'
                  ),
                Incident: ({ alarm }) => <LatestIncident alarm={alarm} />,
              }}
              menu={
                can('RESPONDER') && {
                  name: ({ name }) => name,
                  actions: (monitor) => [
                    can('ADMIN') && {
                      label: 'Edit',
                      edit: <MonitorDialog monitor={monitor} components={components} />,
                    },
                    {
                      label: 'Move to the digest tier',
                      run: () => openDialog(<OverrideDialog monitor={monitor} />),
                    },
                    can('ADMIN') &&
                      deletion({
                        name: monitor.name,
                        of: { kind: 'MONITOR', key: monitor.key },
                        consequence: 'Its history is lost.',
                        run: () => mutate(MonitorDelete, { project, monitor: monitor.key }),
                      }),
                  ],
                }
              }
              empty={
                <Empty icon={IconActivity} title="No monitors yet">
                  Add one for a health check, a nightly job or a Web Vital.
                </Empty>
              }
            />
            <Deployments />
          </>
        )}
      </Loaded>
    </Page>
  );
}
