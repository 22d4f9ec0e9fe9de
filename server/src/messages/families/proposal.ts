import { colors } from '../color.ts';
import { optionalProse } from '../prose.ts';
import type { Family } from './family.ts';

export const proposal: Family = {
  describe({ data }, { words }) {
    const { title, body, proposer, url } = data as Record<'title' | 'body' | 'proposer' | 'url', string>;
    return {
      variables: { title, body: optionalProse(body), proposer, url },
      link: { url, label: words.openConsole },
      color: colors.orange,
    };
  },
  help: {
    title: 'What it would do, in one line.',
    body: 'The start of the text that it would publish, if it has any.',
    proposer: 'Whose key proposed it.',
    url: 'Its page in the console, where a responder decides.',
  },
  sample: ({ url }) => ({
    data: { title: 'Resolve “Checkout fails”', body: 'Payments work again.', proposer: 'Triage agent', url },
  }),
};
