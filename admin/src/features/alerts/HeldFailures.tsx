import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { SeverityBadge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Aside } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Time } from '../../ui/Time.tsx';
import { HeldFailuresQuery } from './operations.ts';

/** What is failing while nobody has been told. It shows nothing unless there is some. */
export default function HeldFailures(): ReactNode {
  const paging = usePaging();
  const { data } = useProjectQuery(HeldFailuresQuery, { first: 10, after: paging.after }, { poll: true });
  if (!data || (data.heldFailures.nodes.length === 0 && !paging.after)) return null;
  return (
    <DataTable
      label="Held failures"
      rows={data.heldFailures}
      paging={paging}
      columns={{
        'Held failure': ({ title, monitorKey, heldUntil }) => (
          <>
            <PageLink to={monitorKey ? `monitors/${monitorKey}` : 'alerts'}>{title}</PageLink>
            <Aside>Held by {heldUntil ? 'its cooldown' : 'maintenance'}</Aside>
          </>
        ),
        Severity: ({ severity }) => <SeverityBadge severity={severity} />,
        Held: ({ heldSince }) => <Time at={heldSince} />,
        'Told if it lasts': ({ heldUntil }) =>
          heldUntil ? <Time at={heldUntil} /> : 'When maintenance ends',
      }}
      empty={<Notice tone="note">No further failure is held.</Notice>}
    />
  );
}
