import type { ReactNode } from 'react';
import type { IncidentDetailsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Facts } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';
import { componentStatuses, severities } from '../../ui/vocabulary.ts';
import { GroupNames } from '../customers/OnlyFor.tsx';

type Impact = Omit<IncidentDetailsFragment['impacts'][number], 'component'> & { component: { name: string } };

interface Props {
  incident: Pick<IncidentDetailsFragment, 'severity' | 'startedAt' | 'resolvedAt' | 'onlyFor'> & {
    impacts: Impact[];
  };
  /** The publication's own fields. What they replace is left out. */
  given: Record<string, unknown>;
}

/** A monitor or a key can change an internal incident unasked, so whoever publishes it must see all that goes with it. */
export function PublicFacts({ incident, given }: Props): ReactNode {
  const { notation } = useProject();
  const { severity, startedAt, resolvedAt, onlyFor } = incident;
  const impacts = incident.impacts.map(({ component, status, since, until }, index) => (
    <div key={index}>
      {component.name}: {componentStatuses[status].label}, from{' '}
      {since === startedAt ? 'the start' : <Time at={since} exact />} to{' '}
      {until ? <Time at={until} exact /> : 'now'}
    </div>
  ));
  return (
    <Facts
      facts={{
        ...(!given.severity && { Severity: severities(notation)[severity].label }),
        ...(!given.startedAt && { 'Impact began': <Time at={startedAt} exact /> }),
        ...(resolvedAt && { Ended: <Time at={resolvedAt} exact /> }),
        Components: impacts.length > 0 ? impacts : 'None',
        ...(!given.onlyFor && {
          'Shown to': onlyFor.length > 0 ? <GroupNames keys={onlyFor} /> : 'Everyone',
        }),
      }}
    />
  );
}
