import type { ReactNode } from 'react';
import type { SubscriberRowFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Aside } from '../../ui/Page.tsx';
import { counted, severities } from '../../ui/vocabulary.ts';
import type { Entry, Layout } from '../components/layout.ts';
import { topics, usualTopics } from './vocabulary.ts';

interface Props {
  subscriber: SubscriberRowFragment;
  /** For the names of components and groups. Their keys stand in until it has loaded. */
  layout: Layout | null | undefined;
}

function named(keys: string[], among: Entry[] = []): string[] {
  return keys.map((key) => among.find((entry) => entry.key === key)?.name ?? key);
}

/** A subscriber's filters, leaving out those that are as usual. */
export function Interests({ subscriber, layout }: Props): ReactNode {
  const { followsAll, groups, components, minSeverity, incidents, onlyIncidents, digestHour } = subscriber;
  const { label } = severities(useProject().notation)[minSeverity];
  const followed = counted(incidents.length, 'followed incident');
  if (onlyIncidents) return `Only ${followed}`;

  const names = [...named(groups, layout?.componentGroups), ...named(components, layout?.components)];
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
      {followsAll ? 'All components' : names.join(', ') || 'Only deleted components'}
      <Aside>{asides.filter(Boolean).join(' · ')}</Aside>
    </>
  );
}
