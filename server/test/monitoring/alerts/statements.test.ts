import pg from 'pg';
import { expect, it, onTestFinished, vi } from 'vitest';
import { changeProject } from '../../../src/status/change.ts';
import { tellTeam } from '../../../src/status/incidents/publishing.ts';
import { testWorld } from '../../support/world.ts';
import { firing, message, resolved } from './messages.ts';
import { alertSource, statusesOf } from './support.ts';

it('takes in an alert group with few round trips to the database', async () => {
  const world = await testWorld({ worker: false });
  const { post } = await alertSource(world);
  const query = vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => query.mockRestore());

  async function statementsFor(alert: { status: string }) {
    query.mockClear();
    expect(await post(message([alert]))).toBe(200);
    return query.mock.calls.length;
  }
  const down = firing('a', 0, { component: 'api' });
  const counts = {
    opening: await statementsFor(down),
    repeat: await statementsFor(down),
    recovery: await statementsFor(resolved('a')),
  };

  expect(await statusesOf(world)).toEqual(['RESOLVED']);
  // docs/performance.md says what each is for.
  expect(counts).toEqual({ opening: 25, repeat: 11, recovery: 31 });
});

it.each([true, false])(
  'tells of a new incident what reading it back would (internal: %s)',
  async (internal) => {
    const world = await testWorld({ worker: false });
    const components = [
      { component: 'db', status: 'PARTIAL_OUTAGE' },
      { component: 'api', status: 'DEGRADED_PERFORMANCE' },
    ];
    await world.open({ components: [{ component: 'api', status: 'MAJOR_OUTAGE' }] });
    const { incident } = await world.open({ internal, components });
    const { db } = world.services;
    const { projectId } = await db.incident.findUniqueOrThrow({ where: { id: incident } });
    await changeProject(world.services, projectId, (change) => tellTeam(change, incident, 'incident.opened'));

    const [first, readBack] = await db.event.findMany({
      where: { threadId: incident },
      orderBy: { sequence: 'asc' },
    });
    expect(first.teamView.incident.components).toHaveLength(2);
    expect(first.teamView.incident).toEqual(readBack.teamView.incident);
    expect(first.statuspage).toEqual(readBack.statuspage);
  },
);
