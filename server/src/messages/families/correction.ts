import type { CorrectedChange, IncidentStatusName } from '../../events/views.ts';
import { colors } from '../color.ts';
import { aroundDifference } from '../difference.ts';
import type { Words } from '../languages/en/messages.ts';
import { type Prose, prose } from '../prose.ts';
import type { Family } from './family.ts';
import { incident, severityIn } from './incident.ts';
import { maintenance } from './maintenance.ts';

function inWords(field: CorrectedChange['field'], value: string, words: Words): Prose | string {
  if (field === 'title') return value;
  if (field === 'severity') return severityIn(words, value);
  if (field === 'status') return words.statuses[value as IncidentStatusName];
  return value ? prose(value) : words.correction.nothing;
}

export const correction: Family = {
  describe(view, { words }) {
    const { title, url, status } = (view.incident ?? view.maintenance)!;
    const changes = view.correction!.changes.map((change) => {
      const before = inWords(change.field, change.before, words);
      const after = inWords(change.field, change.after, words);
      const [briefBefore, briefAfter] = aroundDifference(String(before), String(after));
      return { what: words.correction.fields[change.field], before, after, briefBefore, briefAfter };
    });
    return {
      variables: { title, changes },
      link: { url, label: view.incident ? words.viewIncident : words.viewMaintenance },
      color: colors.blue,
      badge: words.correction.heading,
      preview: `${words.correction.now}: ${changes[0]!.briefAfter}`,
      facts: [
        { label: words.severity, value: view.incident ? severityIn(words, view.incident.severityLabel) : '' },
        { label: words.status, value: words.statuses[status] },
      ],
    };
  },

  help: {
    title: 'The title of the incident or maintenance, as it now is.',
    changes: 'What was corrected, each with what, before, after, briefBefore and briefAfter.',
    'changes[0].briefAfter': 'For short messages: only the part that differs, with a few words around it.',
  },

  sample(occasion) {
    const story = (occasion.type === 'incident.corrected' ? incident : maintenance).sample(occasion);
    const { id, body } = (story.incident ?? story.maintenance)!.update;
    const change = { before: `${body} Call 555-0110 for help.`, after: `${body} Call 555-0100 for help.` };
    return { ...story, correction: { changes: [{ field: 'body', updateId: id, ...change }] } };
  },
};
