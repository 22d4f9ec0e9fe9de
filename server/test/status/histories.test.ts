import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { viewOf } from '../../src/events/views.ts';
import { affecting } from './shop.ts';
import { toldWorld } from './told.ts';

const keys = ['api', 'web', 'db'];
const severity = fc.constantFrom('CRITICAL', 'MAJOR', 'MINOR', 'MINOR', 'INFO');
const components = fc.constantFrom(...keys).map((key) => affecting({ [key]: 'PARTIAL_OUTAGE' }));

const history = fc.record({
  opening: fc.record({ severity, internal: fc.constantFrom(false, false, true) }),
  components,
  steps: fc.array(
    fc.oneof(
      fc.record({ update: fc.record({ severity }) }),
      fc.record({ update: components }),
      fc.record({ update: fc.record({ status: fc.constantFrom('MONITORING', 'RESOLVED') }) }),
      fc.record({ update: fc.constantFrom({}, { notify: false }, { internal: true }) }),
      fc.record({ action: fc.constantFrom('incidentSendNow', 'incidentAcknowledge', 'incidentPublish') }),
      fc.record({ minutes: fc.constantFrom(2, 6) }),
      fc.record({ mute: fc.boolean(), pages: fc.constantFrom('CRITICAL', 'MINOR') }),
    ),
    { minLength: 2, maxLength: 7, size: 'max' },
  ),
});

const readers = [
  { email: 'all@example.com' },
  { email: 'major@example.com', minSeverity: 'MAJOR' },
  { email: 'major-back-end@example.com', minSeverity: 'MAJOR', components: ['api', 'db'] },
  { email: 'web@example.com', components: ['web'] },
];

const histories = fc.sample(history, { seed: 2026, numRuns: 24 });
const BATCH = 8;
const met = { unreleased: 0, releases: 0, mutes: 0, superseded: 0 };
const arrived: Record<string, number> = {};

// Together, the histories are varied enough for each check to have had something to check.
afterAll(() => {
  expect(met.unreleased).toBeGreaterThan(2);
  for (const [name, count] of Object.entries(met)) expect(count, name).toBeGreaterThan(0);
  for (const [name, count] of Object.entries(arrived)) expect(count, name).toBeGreaterThan(1);
});

test.for([0, BATCH, 2 * BATCH])(
  'through random histories and failures, messages arrive in order, and whoever hears a start hears the end (from %i)',
  async (first) => {
    const world = await toldWorld();
    const { services, smtp, hook } = world;
    const { db } = services;
    await world.subscribe(...readers);
    const pager = await world.webhook(undefined, { name: 'Pager', severities: ['CRITICAL'] });
    const failures = fc.sample(fc.nat(4), { seed: 5, numRuns: 2000 });
    smtp.script.data = () => (failures.pop() === 0 ? '451 4.3.0 Try again' : undefined);

    async function setAudience(mute: boolean, pages: 'CRITICAL' | 'MINOR') {
      await db.route.update({ where: { id: pager.route }, data: { severities: [pages] } });
      await db.componentNotifications.deleteMany();
      const api = await db.component.findFirstOrThrow({ where: { key: 'api' } });
      if (mute) await db.componentNotifications.create({ data: { componentId: api.id, enabled: false } });
    }

    /** The incidents that were never public, open, and either serious or hurried or waited for. */
    const unreleased = new Set<string>();
    const incidents: string[] = [];
    for (const { opening, components, steps } of histories.slice(first, first + BATCH)) {
      const { incident } = await world.open({ ...opening, ...components });
      const state = { ...opening, status: 'INVESTIGATING', waited: 0 };
      incidents.push(incident);
      unreleased.add(incident);

      for (const step of [{ minutes: 0 }, ...steps]) {
        if ('mute' in step) await setAudience(step.mute, step.pages);
        if ('minutes' in step) await world.pass(step.minutes);
        if ('update' in step) await world.update(incident, step.update);
        if ('action' in step) {
          const publication = step.action === 'incidentPublish' && { title: 'Public', body: 'Public.' };
          await world.attempt(step.action, { incident, ...publication });
          if (publication) state.internal = false;
        }

        if ('update' in step && !('internal' in step.update)) Object.assign(state, step.update);
        if (state.internal || state.status === 'RESOLVED') state.waited = 0;
        else {
          if ('minutes' in step) state.waited += step.minutes;
          const hurried = 'action' in step && step.action === 'incidentSendNow';
          if (hurried || state.waited >= 5 || ['CRITICAL', 'MAJOR'].includes(state.severity))
            unreleased.delete(incident);
        }
      }
      if (state.status !== 'RESOLVED') await world.resolve(incident);
      await world.skipWaits();
    }
    await expect
      .poll(async () => {
        await world.skipWaits();
        return (
          (await db.event.count({ where: { plannedAt: null } })) +
          (await db.delivery.count({ where: { state: 'PENDING' } }))
        );
      })
      .toBe(0);

    const events = await db.event.findMany({ orderBy: { sequence: 'asc' } });
    const eventOf = (messageId: unknown) => events.find(({ id }) => String(messageId).includes(id))!;
    const arrivals = {
      ...Object.fromEntries(
        readers.map(({ email }) => [
          email,
          smtp.mailsTo(email).map((mail) => eventOf(mail.header('Message-ID'))),
        ]),
      ),
      hook: hook.accepted.map(({ headers }) => eventOf(headers['webhook-id'])),
      pager: pager.accepted.map(({ headers }) => eventOf(headers['webhook-id'])),
    };

    for (const incident of incidents) {
      const thread = events.filter(({ threadId }) => threadId === incident);
      const { announcementId } = await db.incident.findUniqueOrThrow({ where: { id: incident } });
      expect(announcementId === null).toBe(unreleased.has(incident));

      for (const [name, all] of Object.entries(arrivals)) {
        const heard = all.filter(({ threadId }) => threadId === incident);
        const order = heard.map(({ sequence }) => sequence);
        expect(order, name).toEqual([...new Set(order)].sort((a, b) => a - b));
        if (name.includes('@') && unreleased.has(incident)) expect(heard, name).toEqual([]);

        const lastOpen = heard.findLastIndex((event) => viewOf(event).incident!.resolvedAt === null);
        if (lastOpen >= 0)
          expect(
            heard.slice(lastOpen).map(({ type }) => type),
            name,
          ).toContain('incident.resolved');
      }

      // With no component ever muted, the route without conditions gets each of the team's events.
      if (thread.every(({ muted }) => muted.length === 0))
        expect(arrivals.hook.filter(({ threadId }) => threadId === incident)).toEqual(
          thread.filter(({ reach }) => reach !== 'SUBSCRIBERS'),
        );
    }

    met.unreleased += unreleased.size;
    met.releases += events.filter(({ reach }) => reach === 'SUBSCRIBERS').length;
    met.mutes += events.filter(({ muted }) => muted.length > 0).length;
    met.superseded += await db.delivery.count({ where: { cause: 'SUPERSEDED' } });
    for (const [name, all] of Object.entries(arrivals)) arrived[name] = (arrived[name] ?? 0) + all.length;
  },
);
