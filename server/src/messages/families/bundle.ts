import type { BundledThreadView } from '../../events/views.ts';
import { headlineOf } from '../headline.ts';
import { excerpt } from '../prose.ts';
import type { Family } from './family.ts';
import { severityIn } from './incident.ts';

export const bundle: Family = {
  describe(view, { type, words, time }) {
    const { url, omitted, tally = [], ...source } = view.bundle!;
    const threads = source.threads.map((thread) => ({
      number: thread.number,
      title: thread.title,
      url: thread.url,
      status: thread.status && words.statuses[thread.status],
      severity: thread.severityLabel && severityIn(words, thread.severityLabel),
      count: thread.entries.length + thread.omitted,
      nextUpdateBy: thread.nextUpdateBy ? time(thread.nextUpdateBy) : null,
      omitted: thread.omitted,
      entries: thread.entries.map(({ type, actor, body, at, mentionsReader }) => ({
        what: mentionsReader ? words.mentioned : headlineOf(type, words),
        actor,
        time: time(at),
        body: excerpt(body),
      })),
    }));
    const count = threads.reduce((sum, thread) => sum + thread.count, 0);
    const statuses = tally.map(({ status, count }) => ({ status: words.statuses[status], count }));
    const variables = { threads, count, omitted, url, total: threads.length + omitted, statuses };
    const badge = `${count} ${count === 1 ? words.update : words.updates}`;
    if (type !== 'member.activity') {
      const preview = threads.map(({ title }) => title).join(' · ');
      return {
        variables,
        badge: type === 'digest' ? badge : undefined,
        preview,
        link: { url, label: words.viewAll },
      };
    }

    const thread = threads[0]!;
    const latest = thread.entries.at(-1);
    return {
      variables,
      badge: thread.status ?? undefined,
      preview: [count > 1 && badge, latest?.what, latest?.actor, latest?.body.text]
        .filter(Boolean)
        .join(' · '),
      link: { url: thread.url, label: thread.number === null ? words.viewDetails : words.viewIncident },
    };
  },

  help: {
    threads:
      'The incidents (in member.activity, just one), each with number, title, url, status, severity, nextUpdateBy, count, omitted and entries.',
    'threads[0].entries':
      'What happened, oldest first, each with what, actor, time and the start of its body.',
    count: 'How many updates they have in all.',
    omitted: 'How many more incidents did not fit.',
    total: 'How many incidents there are, with those that did not fit.',
    statuses: 'In team.bundle: each status, with the count of the incidents that have it.',
    url: 'Where to read the rest.',
  },

  barest: {
    when: 'for a single entry that is not about an incident',
    of({ bundle }) {
      const thread = bundle!.threads[0]!;
      const entries = [{ ...thread.entries[0]!, actor: null, body: '' }];
      const threads = [{ ...thread, number: null, status: null, severityLabel: null, entries }];
      return { bundle: { ...bundle!, threads } };
    },
  },

  sample({ type, url }) {
    const thread: BundledThreadView = {
      number: 42,
      title: 'Elevated API errors',
      status: 'identified',
      severityLabel: 'Major',
      url,
      omitted: 0,
      entries: [
        {
          type: 'incident.commented',
          actor: 'On-call',
          body: 'The pool of `replica-2` is **exhausted**.',
          at: '2027-03-02T09:18:00Z',
        },
        {
          type: 'incident.updated',
          actor: 'Support',
          body: 'We are moving traffic away from an overloaded replica.',
          at: '2027-03-02T09:20:00Z',
        },
      ],
    };
    const earlier: BundledThreadView = {
      ...thread,
      number: 41,
      title: 'Slow search',
      status: 'resolved',
      severityLabel: 'Minor',
      omitted: 3,
      entries: [
        {
          type: 'incident.resolved',
          actor: 'On-call',
          body: 'Search is quick again.',
          at: '2027-03-01T16:40:00Z',
        },
      ],
    };
    const threads = type === 'member.activity' ? [thread] : [thread, earlier];
    const tally = (['identified', 'resolved'] as const).map((status) => ({ status, count: 1 }));
    return { bundle: { threads, omitted: 0, url, ...(type === 'team.bundle' && { tally }) } };
  },
};
