import type { MaintenanceStatusName, MaintenanceView } from '../../events/views.ts';
import { calendarOf } from '../calendar.ts';
import { colors } from '../color.ts';
import { headlineOf } from '../headline.ts';
import { optionalProse } from '../prose.ts';
import { formatDay, formatDuration, formatShortTime } from '../time.ts';
import { affectedLine, componentVariables, sampleComponent } from './component.ts';
import type { Family, Reading } from './family.ts';
import { updateVariables } from './incident.ts';

const sampleStatuses: Record<string, MaintenanceStatusName> = {
  'maintenance.started': 'in_progress',
  'maintenance.completed': 'completed',
  'maintenance.cancelled': 'cancelled',
};

/** What a subject says of the time: the day, or after a rescheduling the new time and the old. */
function timing(
  { startsAt, endsAt, previousWindow }: MaintenanceView,
  { words, timeZone }: Reading,
): { when: string; previousStartsAt: string | null; previousEndsAt: string | null } {
  const short = (iso: string): string => formatShortTime(iso, timeZone, words.locale);
  const ifMoved = (now: string, before = now): string | null => (before === now ? null : short(before));
  const previousStartsAt = ifMoved(startsAt, previousWindow?.startsAt);
  const previousEndsAt = ifMoved(endsAt, previousWindow?.endsAt);

  let when = formatDay(startsAt, timeZone, words.locale);
  if (previousStartsAt)
    when = `${words.nowFrom} ${short(startsAt)} (${words.previously} ${previousStartsAt})`;
  else if (previousEndsAt)
    when = `${words.nowUntil} ${short(endsAt)} (${words.previously} ${previousEndsAt})`;
  return { when, previousStartsAt, previousEndsAt };
}

export const maintenance: Family = {
  attaches: true,
  describe(view, reading) {
    const { type, words, time } = reading;
    const source = view.maintenance!;
    const { title, url, status, startsAt, endsAt, previousWindow } = source;
    const components = source.components.map((component) => componentVariables(component, words));
    const affected = affectedLine(
      words,
      components.map(({ name }) => name),
    );
    const update = updateVariables(source.update, reading);
    const news = previousWindow ? words.rescheduled : headlineOf(type, words);
    const isOver = status === 'completed' || status === 'cancelled';
    const turn = isOver ? status : previousWindow && 'rescheduled';
    const label = turn ? words.maintenanceLabels[turn] : words.maintenance;
    const maintenance = {
      title,
      url,
      status: words.statuses[status],
      isOver,
      impact: optionalProse(source.impact),
      startsAt: time(startsAt),
      endsAt: time(endsAt),
      ...timing(source, reading),
      duration: formatDuration(Date.parse(endsAt) - Date.parse(startsAt), words.locale),
    };
    const earlierUpdates = source.earlierUpdates.map((earlier) => updateVariables(earlier, reading));

    return {
      variables: { maintenance, news, label, update, earlierUpdates, components, affected },
      link: { url, label: words.viewMaintenance },
      color: {
        scheduled: colors.blue,
        in_progress: colors.blue,
        completed: colors.green,
        cancelled: colors.grey,
      }[status],
      badge: maintenance.status,
      preview: isOver ? news : `${news}: ${maintenance.startsAt}`,
      facts: [
        { label: words.status, value: maintenance.status },
        { label: words.affected, value: affected },
      ],
      sections: [{ label: words.expectedImpact, value: isOver ? '' : (maintenance.impact?.text ?? '') }],
      attachments: [
        {
          filename: 'maintenance.ics',
          contentType: 'text/calendar; charset=utf-8; method=PUBLISH',
          content: calendarOf([source]),
        },
      ],
    };
  },

  help: {
    news: 'What happened, such as "Maintenance has started".',
    label:
      'For a subject: "Maintenance", with "rescheduled", "completed" or "cancelled" where that is the news.',
    'maintenance.title': 'The title.',
    'maintenance.url': 'Its page: in the console for the team, and on the status page for subscribers.',
    'maintenance.status': 'Such as Scheduled.',
    'maintenance.isOver': 'Whether it was completed or cancelled.',
    'maintenance.impact': 'What readers should expect. It may be empty.',
    'maintenance.startsAt': 'The start, in the time zone of the reader, which it names.',
    'maintenance.endsAt': 'The end.',
    'maintenance.when': 'For a subject: the day of the start, or on a rescheduling the new and the old time.',
    'maintenance.previousStartsAt': 'The old start, if this update moved it.',
    'maintenance.previousEndsAt': 'The old end, if this update moved it.',
    'maintenance.duration': 'The time from start to end.',
    'update.body': 'The text of the latest update.',
    'update.status': 'Its status.',
    'update.time': 'When it was written.',
    earlierUpdates: 'The few before it, newest first, each with body, status and time.',
    components: 'Those affected, each with name and status.',
    affected: 'The first 20 of them in one line, and how many more there are.',
  },

  barest: {
    when: 'for maintenance without components, impact, text or a new time',
    of({ maintenance }) {
      const update = { ...maintenance!.update, body: '' };
      const nothing = { components: [], earlierUpdates: [], impact: null, previousWindow: undefined };
      return { maintenance: { ...maintenance!, ...nothing, update } };
    },
  },

  sample({ type, url }) {
    const status = sampleStatuses[type] ?? 'scheduled';
    const announcement = {
      id: 'announcement',
      status: 'scheduled',
      body: 'We are moving to a newer version of the database.',
      createdAt: '2027-03-02T09:00:00Z',
    } as const;
    const isOver = status === 'completed';
    const ending = {
      id: 'ending',
      status,
      body: 'The upgrade went well.',
      createdAt: '2027-03-06T23:30:00Z',
    };
    return {
      maintenance: {
        id: 'sample',
        title: 'Database upgrade',
        url,
        status,
        impact: 'The API is read-only for up to ten minutes.',
        startsAt: '2027-03-06T22:00:00Z',
        endsAt: '2027-03-06T23:30:00Z',
        components: [{ ...sampleComponent, status: 'under_maintenance' }],
        update: isOver ? ending : announcement,
        earlierUpdates: isOver ? [announcement] : [],
        revision: 0,
        ...(type === 'maintenance.updated' && {
          previousWindow: { startsAt: '2027-03-05T22:00:00Z', endsAt: '2027-03-05T23:30:00Z' },
        }),
      },
    };
  },
};
