import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Loaded } from '../../ui/states.tsx';
import { HeldFailuresQuery } from './operations.ts';

/** All is quiet only if no failure is being held either. */
export function NoOpenIncident(): ReactNode {
  const result = useProjectQuery(HeldFailuresQuery, { first: 1 }, { poll: true });
  return (
    <Loaded result={result}>
      {({ heldFailures }) =>
        heldFailures.nodes.length > 0 ? (
          <Notice tone="caution" title="Something is failing.">
            No incident is open, since the failures below are being held.
          </Notice>
        ) : (
          <Notice tone="good" title="All quiet.">
            No incident is open.
          </Notice>
        )
      }
    </Loaded>
  );
}
