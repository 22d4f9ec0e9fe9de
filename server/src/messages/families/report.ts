import type { UptimeView } from '../../events/views.ts';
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
    const line = (name: string, { uptime, downSeconds, covered }: UptimeView): object => ({
      name,
      uptime: format.format(uptime),
      downtime: downSeconds > 0 ? formatDuration(downSeconds * 1000, words.locale) : null,
      covered: covered ? formatDays(covered.from, covered.to, source.timeZone, words.locale) : null,
    });
    const components = source.components.map((component) => {
      const { name, uptime, target, incidentCount } = component;
      return {
        ...line(name, component),
        target: target === null ? null : format.format(target),
        missed: target !== null && uptime < target,
        incidentCount,
      };
    });
    const totals = [
      ...(source.overall && components.length > 1 ? [line(words.allComponents, source.overall)] : []),
      ...(source.groups ?? []).map((group) => line(group.name, group)),
    ];
    const timeToResolve = seconds === null ? null : formatDuration(seconds * 1000, words.locale);
    const missedCount = components.filter(({ missed }) => missed).length;
    const period = formatDays(from, to, source.timeZone, words.locale);
    const report = {
      period,
      from: time(from),
      to: time(to),
      url,
      incidentCount,
      timeToResolve,
      missedCount,
      reissued: source.replaces !== undefined,
    };

    return {
      variables: { report, components, totals },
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
    'report.reissued': 'Whether it replaces an earlier report of the same period.',
    components:
      'Each with name, uptime, missed and incidentCount. If any: target, downtime, and covered, the days of a shorter span.',
    totals: 'All components together, then each group, with name, uptime, downtime and covered.',
  },

  barest: {
    when: 'for a report without components or incidents',
    of: ({ report }) => ({
      report: {
        ...report!,
        components: [],
        overall: undefined,
        incidentCount: 0,
        meanSecondsToResolve: null,
      },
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
      overall: { uptime: 99.8388, downSeconds: 3900 },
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
