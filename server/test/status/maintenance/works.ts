import { viewOf } from '../../../src/events/views.ts';
import { advanceMaintenance } from '../../../src/status/maintenance/timers.ts';
import type { TestApi } from '../../support/api.ts';

const FIELDS = 'maintenance { id status startsAt endsAt timeZone reminderAt } event { id type }';

/** Steps of maintenance in the project "shop". The default window is the night on which Berlin's clocks go forward. */
export function works({ services, mutate, attempt, gql }: TestApi) {
  const input = (given: object) => ({
    project: 'shop',
    title: 'Database upgrade',
    body: 'We are moving to a newer version.',
    startsAt: '2036-03-30T01:00',
    endsAt: '2036-03-30T04:00',
    timeZone: 'Europe/Berlin',
    components: ['api'],
    ...given,
  });
  const events = (threadId: string) =>
    services.db.event.findMany({ where: { threadId }, orderBy: { sequence: 'asc' } });
  services.clock.set('2036-03-20T12:00Z');

  return {
    schedule: async (given: object = {}) => {
      const { maintenance, event } = await mutate('maintenanceSchedule', input(given), FIELDS);
      return { ...maintenance, event };
    },
    mistakes: async (given: object) => (await attempt('maintenanceSchedule', input(given))).userErrors,
    step: async (name: string, maintenance: string, given: object = {}) => {
      const payload = await mutate(`maintenance${name}`, { maintenance, ...given }, FIELDS);
      return { ...payload.maintenance, event: payload.event };
    },
    /** Moves the clock, and runs the timer twice at once. */
    async at(time: string) {
      services.clock.set(time);
      await Promise.all([advanceMaintenance(services), advanceMaintenance(services)]);
    },
    status: async (id: string) =>
      (await gql(`query ($id: ID!) { project(slug: "shop") { maintenance(id: $id) { status } } }`, { id }))
        .project.maintenance.status,
    told: async (id: string) => (await events(id)).map(({ type }) => type.replace('maintenance.', '')),
    lastView: async (id: string) => viewOf((await events(id)).at(-1)!, 'publicView'),
    /** The times of the waiting jobs of this name. */
    async jobs(name: string) {
      const { rows } = await services.pool.query(
        'SELECT run_at FROM graphile_worker.jobs WHERE task_identifier = $1',
        [name],
      );
      return rows.map((row) => row.run_at.toISOString());
    },
    async spans() {
      const spans = await services.db.statusSpan.findMany({ orderBy: { id: 'asc' } });
      return spans.map(({ status, since, until }) => [status, since.toISOString(), until?.toISOString()]);
    },
  };
}
