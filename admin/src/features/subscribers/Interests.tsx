import type { ReactNode } from 'react';
import type { SubscriberRowFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Aside } from '../../ui/Page.tsx';
import { counted, severities } from '../../ui/vocabulary.ts';
import { topics, usualTopics } from './vocabulary.ts';

/** A subscriber's filters, leaving out those that are as usual. */
export function Interests({ subscriber }: { subscriber: SubscriberRowFragment }): ReactNode {
  const { followsAll, groups, components, minSeverity, incidents, onlyIncidents, digestHour } = subscriber;
  const { label } = severities(useProject().notation)[minSeverity];
  const followed = counted(incidents.length, 'followed incident');
  if (onlyIncidents) return `Only ${followed}`;

  const hasUsualTopics = subscriber.topics.toSorted().join() === usualTopics.toSorted().join();
  const asides = [
    minSeverity !== 'INFO' && `${label} ${minSeverity === 'CRITICAL' ? 'only' : 'or worse'}`,
    !hasUsualTopics && (subscriber.topics.map((topic) => topics[topic].label).join(', ') || 'No topic'),
    incidents.length > 0 && followed,
    digestHour !== null && `Digest at ${digestHour}:00`,
    subscriber.language,
    subscriber.timeZone,
  ];
  return (
    <>
      {followsAll ? 'All components' : [...groups, ...components].join(', ') || 'Only deleted components'}
      <Aside>{asides.filter(Boolean).join(' · ')}</Aside>
    </>
  );
}
