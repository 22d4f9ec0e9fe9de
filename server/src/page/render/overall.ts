import { type Overall, overallOf } from '../../status/page-status.ts';
import { lowerCase } from '../../status/views.ts';
import type { FrontContent, Thread } from '../content/types.ts';
import type { Reader } from './reader.ts';

export function overall({ components, open, moreOpen, planned }: FrontContent): Overall {
  return overallOf([
    ...components.map(({ status }) => status),
    ...[...open, ...moreOpen].map(({ severity }) => severity),
    ...planned.flatMap(({ status }) => (status === 'in_progress' ? (['UNDER_MAINTENANCE'] as const) : [])),
  ]);
}

/** The open incidents, and then the maintenance that is running. */
export function underWay({ open, planned }: FrontContent): Thread[] {
  return [...open, ...planned.filter(({ status }) => status === 'in_progress')];
}

export function headline({ words, pageWords }: Reader, { condition }: Overall): string {
  const texts = {
    ...words.componentStatuses,
    operational: pageWords.allWell,
    incident: pageWords.incidentUnderWay,
  };
  return texts[lowerCase(condition)];
}
