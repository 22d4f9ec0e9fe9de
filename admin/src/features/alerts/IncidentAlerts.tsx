import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { Facts, Panel } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';
import { GroupBadge } from './GroupBadge.tsx';
import { IncidentAlertsQuery } from './operations.ts';

export default function IncidentAlerts({ incidentId }: { incidentId: string }): ReactNode {
  const group = useProjectQuery(IncidentAlertsQuery, { id: incidentId }, { poll: true }).data?.incident
    ?.alertGroup;
  if (!group) return null;
  return (
    <Panel title="Alerts" actions={<GroupBadge group={group} />}>
      <Facts facts={{ From: group.source.name, 'Last sent': <Time at={group.lastSeenAt} /> }} />
    </Panel>
  );
}
