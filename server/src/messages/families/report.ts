import { colors } from '../color.ts';
import { formatDays, formatDuration } from '../time.ts';
import type { Family } from './family.ts';

export const report: Family = {
  describe(view, { words, time }) {
    const { from, to, url, incidentCount, meanSecondsToResolve: seconds, ...source } = view.report!;
    // Rounded down, so that a missed target never looks met, nor an outage like 100%.
    const format = new Intl.NumberFormat(words.locale, {
      style: 'unit',
      unit: 'percent',
      maximumFractionDigits: 4,
      roundingMode: 'floor',
    });
    const components = source.components.map(({ name, uptime, target, downSeconds, incidentCount }) => ({
      name,
      uptime: format.format(uptime),
      target: target === null ? null : format.format(target),
      downtime: downSeconds > 0 ? formatDuration(downSeconds * 1000, words.locale) : null,
      missed: target !== null && uptime < target,
      incidentCount,
    }));
    const timeToResolve = seconds === null ? null : formatDuration(seconds * 1000, words.locale);
    const missedCount = components.filter(({ missed }) => missed).length;
    const period = formatDays(from, to, source.timeZone, words.locale);
    const report = { period, from: time(from), to: time(to), url, incidentCount, timeToResolve, missedCount };

    return {
      variables: { report, components },
      link: { url, label: words.viewReport },
      color: missedCount > 0 ? colors.amber : colors.green,
      facts: [
        { label: words.incidents, value: String(incidentCount) },
        { label: words.timeToResolve, value: timeToResolve ?? '' },
      ],
      sections: [{ label: words.counting, value: words.countingRule }],
    };
  },

  help: {
    'report.period': 'Its first and last day.',
    'report.from': 'The start of the period, in the time zone of the reader, which it names.',
    'report.to': 'Its end.',
    'report.url': 'The address of its page.',
    'report.incidentCount': 'How many incidents it had.',
    'report.timeToResolve': 'The mean, if any incident was resolved.',
    'report.missedCount': 'How many components missed their target.',
    components: 'Each with name, uptime, target and downtime (if any), missed and incidentCount.',
  },

  barest: {
    when: 'for a report without components or incidents',
    of: ({ report }) => ({
      report: { ...report!, components: [], incidentCount: 0, meanSecondsToResolve: null },
    }),
  },

  sample: ({ url }) => ({
    report: {
      id: 'sample',
      from: '2027-02-01T00:00:00Z',
      timeZone: 'UTC',
      to: '2027-03-01T00:00:00Z',
      url,
      incidentCount: 2,
      meanSecondsToResolve: 1950,
      components: [
        {
          id: 'api',
          key: 'api',
          name: 'API',
          uptime: 99.8388,
          target: 99.9,
          downSeconds: 3900,
          incidentCount: 2,
        },
        {
          id: 'website',
          key: 'website',
          name: 'Website',
          uptime: 100,
          target: 99.5,
          downSeconds: 0,
          incidentCount: 0,
        },
      ],
    },
  }),
};
