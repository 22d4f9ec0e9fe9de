import type { ReactNode } from 'react';
import type { MaintenanceRowFragment } from '../../generated/graphql.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Aside } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import type { PageInfo, Paging } from '../../ui/paging.ts';
import { retractedBadge } from '../retractions/Retraction.tsx';
import { formatWindow } from './local-time.ts';
import { affectedBy, maintenanceStatuses } from './terms.ts';

interface Props {
  label: string;
  rows: MaintenanceRowFragment[] | { nodes: MaintenanceRowFragment[]; pageInfo: PageInfo };
  paging?: Paging;
  empty?: ReactNode;
}

export function MaintenanceTable({ empty, ...table }: Props): ReactNode {
  return (
    <DataTable
      {...table}
      columns={{
        [table.label]: (maintenance) => (
          <>
            <PageLink to={`maintenance/${maintenance.id}`}>{maintenance.title}</PageLink>
            <Aside>{affectedBy(maintenance)}</Aside>
          </>
        ),
        Status: ({ status, retractedAt }) => (
          <Badge {...(retractedAt ? retractedBadge : maintenanceStatuses[status])} />
        ),
        Window: (maintenance) => (
          <>
            {formatWindow(maintenance)}
            <Aside>{maintenance.timeZone}</Aside>
          </>
        ),
      }}
      empty={empty}
    />
  );
}
