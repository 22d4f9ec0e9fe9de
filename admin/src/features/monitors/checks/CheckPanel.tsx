import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../../api/mutate.ts';
import type { CheckSettingsFragment as Check, MonitorDetailsFragment } from '../../../generated/graphql.ts';
import { useProject } from '../../../shell/session.ts';
import { confirmFirst } from '../../../ui/Dialog.tsx';
import { Facts, Panel } from '../../../ui/Page.tsx';
import { Time } from '../../../ui/Time.tsx';
import { MonitorHeartbeatRotate } from '../operations.ts';
import { spanOf } from '../words.ts';
import { CheckNow } from './CheckNow.tsx';
import { showHeartbeatUrl } from './heartbeat-url.tsx';
import { kindOf, kinds, targetOf } from './kinds.ts';

export function CheckPanel({ monitor, check }: { monitor: MonitorDetailsFragment; check: Check }): ReactNode {
  const { slug: project, can } = useProject();
  const { heartbeat, everySeconds, nextAt, pingedAt } = check;
  const named = { project, monitor: monitor.key };
  const rotate = (): void =>
    confirmFirst({
      title: `Give ${monitor.name} a new URL?`,
      consequence: 'The old URL stops working at once.',
      label: 'Make a new URL',
      run: () => mutate(MonitorHeartbeatRotate, named).then(showHeartbeatUrl),
    });
  const newUrl = (
    <Button variant="default" size="xs" onClick={rotate}>
      New URL
    </Button>
  );
  const next = nextAt ? <Time at={nextAt} exact /> : 'Paused';
  const facts: Record<string, ReactNode> = heartbeat
    ? {
        Expects: targetOf(check),
        'Last ping': pingedAt ? <Time at={pingedAt} /> : 'None yet',
        'Next ping by': next,
      }
    : { Checks: targetOf(check), Every: spanOf(everySeconds / 60), 'Next check': next };
  return (
    <Panel title={kinds[kindOf(check)].label} actions={heartbeat && can('ADMIN') && newUrl}>
      <Facts facts={facts} />
      {!heartbeat && can('ADMIN') && <CheckNow input={named} />}
    </Panel>
  );
}
