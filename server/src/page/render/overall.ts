import { type Overall, overallOf } from '../../status/page-status.ts';
import { lowerCase } from '../../status/views.ts';
import type { FrontContent } from '../content/types.ts';
import type { Reader } from './reader.ts';

export function overall({ components, open, moreOpen, planned }: FrontContent): Overall {
  return overallOf([
    ...components.map(({ status }) => status),
    ...[...open, ...moreOpen].map(({ severity }) => severity),
    ...planned.flatMap(({ status }) => (status === 'in_progress' ? (['UNDER_MAINTENANCE'] as const) : [])),
  ]);
}

export function headline({ words, pageWords }: Reader, { condition }: Overall): string {
  const texts = {
    ...words.componentStatuses,
    operational: pageWords.allWell,
    incident: pageWords.incidentUnderWay,
  };
  return texts[lowerCase(condition)];
}
