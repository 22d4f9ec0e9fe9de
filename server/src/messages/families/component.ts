import type { ComponentView } from '../../events/views.ts';
import { worstColor } from '../color.ts';
import type { Words } from '../languages/en/messages.ts';
import { listNames } from '../names.ts';
import type { Family } from './family.ts';

export const sampleComponent: ComponentView = {
  id: 'api',
  key: 'api',
  name: 'API',
  status: 'partial_outage',
};

export function componentVariables(
  { name, status }: ComponentView,
  words: Words,
): { name: string; status: string } {
  return { name, status: words.componentStatuses[status] };
}

/** The page that a message links to has the rest. */
const MOST_NAMED = 20;

export function affectedLine(words: Words, names: string[]): string {
  return listNames(words, names, MOST_NAMED);
}

export const component: Family = {
  describe: ({ components = [] }, { words }) => ({
    variables: {
      components: components.map((changed) => ({
        ...componentVariables(changed, words),
        previousStatus: words.componentStatuses[changed.previousStatus],
      })),
    },
    color: worstColor(components),
  }),
  help: { components: 'Those that changed, each with name, status and previousStatus.' },
  sample: () => ({ components: [{ ...sampleComponent, previousStatus: 'operational' }] }),
};
