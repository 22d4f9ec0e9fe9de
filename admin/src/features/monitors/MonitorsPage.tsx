import { Button } from '@mantine/core';
import { IconActivity } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import type { CheckDetailsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { report } from '../../ui/action.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { openDialog } from '../../ui/Dialog.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { deletion } from '../dependents/deletion.tsx';
import { LatestIncident } from '../alerts/alarm.tsx';
import { DeclaredBadge } from '../routes/DeclaredBadge.tsx';
import { kindOf, kinds, targetOf } from './checks/kinds.ts';
import { pausing } from './checks/pausing.ts';
import { Deployments } from './Deployments.tsx';
import { MonitorDialog } from './MonitorDialog.tsx';
import { MonitorDelete, MonitorsQuery } from './operations.ts';
import { OverrideDialog, OverrideNotice } from './Override.tsx';
import { healthOf, milliseconds, outcomes, ruleOf } from './words.ts';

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
      description="A monitor checks something, or takes the results that you report, and opens and resolves incidents."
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
                    <PageLink to={`monitors/${monitor.key}`}>{monitor.name}</PageLink>{' '}
                    {monitor.declared && <DeclaredBadge />}
                    <Aside>{monitor.check ? targetOf(monitor.check) : ruleOf(monitor)}</Aside>
                  </>
                ),
                Kind: ({ check }) => (check ? kinds[kindOf(check)].label : 'Reported'),
                Health: (monitor) => <Badge {...healthOf(monitor)} />,
                'Last check': ({ latestCheck: check }) =>
                  check ? (
                    <>
                      <Time at={check.at} />
                      <Aside>{resultOf(check)}</Aside>
                    </>
                  ) : (
                    'Never'
                  ),
                Incident: ({ alarm }) => <LatestIncident alarm={alarm} />,
              }}
              menu={
                can('RESPONDER') && {
                  name: ({ name }) => name,
                  actions: (monitor) => {
                    const isEditable = can('ADMIN') && !monitor.declared;
                    const pause = isEditable && pausing(project, monitor);
                    return [
                      isEditable && {
                        label: 'Edit',
                        edit: <MonitorDialog monitor={monitor} components={components} />,
                      },
                      !!pause && { label: pause.label, run: () => void report(pause.run()) },
                      {
                        label: 'Move to the digest tier',
                        run: () => openDialog(<OverrideDialog monitor={monitor} />),
                      },
                      isEditable &&
                        deletion({
                          name: monitor.name,
                          of: { kind: 'MONITOR', key: monitor.key },
                          consequence: 'Its history is lost.',
                          run: () => mutate(MonitorDelete, { project, monitor: monitor.key }),
                        }),
                    ];
                  },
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

/** Such as "Failed · 120 ms · HTTP 503". */
function resultOf({ outcome, responseMs, message }: CheckDetailsFragment): string {
  const parts = [
    outcome && outcomes[outcome].label,
    responseMs !== null && milliseconds(responseMs),
    outcome !== 'PASSING' && message && (message.length > 80 ? `${message.slice(0, 80)}…` : message),
  ];
  return parts.filter(Boolean).join(' · ');
}
