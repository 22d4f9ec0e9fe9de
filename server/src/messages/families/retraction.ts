import { kindOf } from '../../events/catalogue.ts';
import { calendarOf } from '../calendar.ts';
import { colors } from '../color.ts';
import { headlineOf } from '../headline.ts';
import { optionalProse } from '../prose.ts';
import type { Family } from './family.ts';
import { incident as incidentFamily, updateVariables } from './incident.ts';
import { maintenance as maintenanceFamily } from './maintenance.ts';

/** It names what is withdrawn or no longer applies to its reader, and repeats none of its text. */
export const retraction: Family = {
  describe({ incident, maintenance, retraction }, reading) {
    const { type, words, time } = reading;
    const { title, url } = (incident ?? maintenance)!;
    const { body, update } = retraction ?? { body: '', update: null };
    const phrases = kindOf({ type }).isParting ? words.parting : words.retraction;
    const whole = incident ? phrases.ofIncident : phrases.ofMaintenance;
    const notice = update ? words.retraction.ofUpdate(time(update.createdAt)) : whole;
    const news = headlineOf(type, words);
    const standing = update && updateVariables(incident!.update, reading);

    return {
      variables: { title, news, notice, reason: optionalProse(body), standing },
      link: update ? { url, label: words.viewIncident } : undefined,
      color: colors.grey,
      badge: phrases.withdrawn,
      preview: notice,
      facts: [{ label: words.status, value: update ? words.statuses[incident!.status] : '' }],
      attachments: maintenance && [
        {
          filename: 'maintenance.ics',
          contentType: 'text/calendar; charset=utf-8; method=PUBLISH',
          content: calendarOf([maintenance]),
        },
      ],
    };
  },

  help: {
    title: 'The title of the incident or maintenance.',
    news: 'What happened, such as "Incident withdrawn".',
    notice: 'A sentence that says what was published in error, or no longer applies.',
    reason: 'What its author added. It may be empty.',
    standing: 'After one update was retracted: the latest that stands, with body, status and time.',
  },

  barest: {
    when: 'for a retraction without a reason',
    of: (sample) => ({ ...sample, retraction: sample.retraction && { ...sample.retraction, body: '' } }),
  },

  sample(occasion) {
    const { type } = occasion;
    const about = type.startsWith('maintenance.') ? maintenanceFamily : incidentFamily;
    if (kindOf({ type }).isParting) return about.sample(occasion);
    const update =
      type === 'incident.update_retracted' ? { id: 'wrong', createdAt: '2027-03-02T09:40:00Z' } : null;
    return { ...about.sample(occasion), retraction: { body: 'It was meant for our test system.', update } };
  },
};
