import type { ReactNode } from 'react';
import { useProject } from '../../shell/session.ts';
import { Facts, Panel } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';
import { componentStatuses, severities } from '../../ui/vocabulary.ts';
import { GroupNames } from '../customers/OnlyFor.tsx';
import { inputOf, type Proposal } from './proposal.ts';

/** A key can change an internal incident unasked, so whoever publishes it must see all that goes public with it. */
export function TakenAlong({ proposal: { incident, steps } }: { proposal: Proposal }): ReactNode {
  const { notation } = useProject();
  const publication = steps.find(({ mutation }) => mutation === 'incidentPublish');
  if (!publication || !incident?.internal) return null;

  const given = inputOf(publication);
  const { severity, startedAt, resolvedAt, onlyFor } = incident;
  const impacts = incident.impacts.map(({ component, status, since, until }, index) => (
    <div key={index}>
      {component.name}: {componentStatuses[status].label}, <Time at={since} exact /> to{' '}
      {until ? <Time at={until} exact /> : 'now'}
    </div>
  ));
  return (
    <Panel
      title="What else becomes public"
      description="The present title and earlier updates stay internal."
    >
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
    </Panel>
  );
}
