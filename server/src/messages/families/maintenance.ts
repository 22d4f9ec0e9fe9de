import type { MaintenanceStatusName } from '../../events/views.ts';
import { calendarOf } from '../calendar.ts';
import { colors } from '../color.ts';
import { optionalProse } from '../prose.ts';
import { formatDuration } from '../time.ts';
import { componentVariables, sampleComponent } from './component.ts';
import type { Family } from './family.ts';
import { updateVariables } from './incident.ts';

const sampleStatuses: Record<string, MaintenanceStatusName> = {
  'maintenance.started': 'in_progress',
  'maintenance.completed': 'completed',
  'maintenance.cancelled': 'cancelled',
};

export const maintenance: Family = {
  describe(view, reading) {
    const { type, words, time } = reading;
    const source = view.maintenance!;
    const { title, url, status, startsAt, endsAt } = source;
    const components = source.components.map((component) => componentVariables(component, words));
    const update = updateVariables(source.update, reading);
    const news = words.maintenanceNews[type]!;
    const isOver = status === 'completed' || status === 'cancelled';
    const maintenance = {
      title,
      url,
      status: words.statuses[status],
      isOver,
      impact: optionalProse(source.impact),
      startsAt: time(startsAt),
      endsAt: time(endsAt),
      duration: formatDuration(Date.parse(endsAt) - Date.parse(startsAt), words.locale),
    };
    const earlierUpdates = source.earlierUpdates.map((earlier) => updateVariables(earlier, reading));

    return {
      variables: { maintenance, news, update, earlierUpdates, components },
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
        { label: words.affected, value: components.map(({ name }) => name).join(', ') },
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
    'maintenance.title': 'The title.',
    'maintenance.url': 'The address of its page.',
    'maintenance.status': 'Such as Scheduled.',
    'maintenance.isOver': 'Whether it was completed or cancelled.',
    'maintenance.impact': 'What readers should expect. It may be empty.',
    'maintenance.startsAt': 'The start, in the time zone of the reader, which it names.',
    'maintenance.endsAt': 'The end.',
    'maintenance.duration': 'The time between them.',
    'update.body': 'The text of the latest update.',
    'update.status': 'Its status.',
    'update.time': 'When it was written.',
    earlierUpdates: 'The few before it, newest first, each with body, status and time.',
    components: 'Those affected, each with name and status.',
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
      },
    };
  },
};
