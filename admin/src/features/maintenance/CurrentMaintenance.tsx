import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { Loaded } from '../../ui/states.tsx';
import { MaintenanceTable } from './MaintenanceTable.tsx';

const CurrentQuery = graphql(`
  query CurrentMaintenance($slug: String!) {
    project(slug: $slug) {
      currentMaintenance {
        ...MaintenanceRow
      }
    }
  }
`);

/** Without `empty`, it shows nothing unless there is some. */
export default function CurrentMaintenance({ empty }: { empty?: ReactNode }): ReactNode {
  const result = useProjectQuery(CurrentQuery, {}, { poll: true });
  if (!empty && !result.data?.currentMaintenance.length) return null;
  return (
    <Loaded result={result}>
      {({ currentMaintenance }) => (
        <MaintenanceTable label="Planned maintenance" rows={currentMaintenance} empty={empty} />
      )}
    </Loaded>
  );
}
