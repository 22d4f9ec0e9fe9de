// Taking in an alert group: its round trips to the database, and what they cost when the database is far away.
import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { SUPERUSER } from '../../server/src/platform/cluster/server.ts';
import { firing, message, resolved } from '../../server/test/monitoring/alerts/messages.ts';
import { linkTo } from '../../server/test/support/relay-to-database.ts';
import { createProject } from '../support/audience.ts';
import { freePort } from '../support/process.ts';
import { AWAY_MS, withFarDatabase } from './distance.ts';
import { medians, type Row, type Scenario } from './report.ts';
import { Rig } from './rig.ts';

const down = firing('a', 0, { component: 'api' });
const steps = { 'a new alert group': down, 'its repeat': down, 'its recovery': resolved('a') };

/** Ends each of PostgreSQL's answers. An `I` follows once no transaction is open. */
const READY = 'Z\0\0\0\x05';

/** Counts the round trips of the transactions that name an alert source, since the status page is kept current meanwhile. */
function tripCounter() {
  let total = 0;
  function observe(near: Socket, far: Socket) {
    let [trips, isIntake] = [0, false];
    near.on('data', (bytes) => (isIntake ||= bytes.includes('"AlertSource"')));
    far.on('data', (bytes) => {
      if (bytes.includes(READY)) trips += 1;
      if (!bytes.includes(`${READY}I`)) return;
      if (isIntake) total += trips;
      [trips, isIntake] = [0, false];
    });
  }
  return { observe, total: () => total };
}

/** Posts the life of one group, and gives the milliseconds and the round trips of each step. */
async function lifeOfGroup(url: URL, roundTrips = () => 0) {
  const groupKey = randomUUID();
  const figures: Record<string, number> = {};
  for (const [step, alert] of Object.entries(steps)) {
    const [began, before] = [performance.now(), roundTrips()];
    const response = await fetch(url, {
      method: 'POST',
      body: JSON.stringify(message([alert], { groupKey })),
    });
    const answer = await response.text();
    if (!response.ok) throw new Error(`The alert was refused: ${answer}`);
    figures[`${step} ms`] = performance.now() - began;
    figures[`${step} trips`] = roundTrips() - before;
  }
  return figures;
}

export const alerts: Scenario = ({ size, rounds }) =>
  Rig.with(async (rig) => {
    const { belfry } = rig;
    await rig.start({}, 'api');
    await createProject(belfry, 'shop');
    await rig.mutate('componentCreate', { project: 'shop', key: 'api', name: 'API' });
    const source = { project: 'shop', name: 'Prometheus', kind: 'ALERTMANAGER' };
    const url = new URL((await rig.mutate('alertSourceCreate', source, 'url')).url);
    const groups = rounds * size(7);
    const local = await medians(groups, () => lifeOfGroup(url));

    const trips = tripCounter();
    const direct = `postgres://${SUPERUSER}@/postgres?host=${join(belfry.dataDir, 'postgres')}`;
    const link = await linkTo(direct, trips.observe);
    try {
      url.port = String(await freePort());
      const env = { ...(await withFarDatabase(rig, `${link.port}`)), BELFRY_PORT: url.port };
      const api = await belfry.start({ role: 'api', env });
      const far = await medians(groups, () => lifeOfGroup(url, trips.total));
      await api.stop();
      return Object.keys(steps).flatMap((step, index): Row[] => [
        {
          work: `${step}: round trips to the database`,
          unit: '',
          figure: far[`${step} trips`],
          goal: index === 0 ? { atMost: 14 } : undefined,
        },
        {
          work: `${step}, with the database ${AWAY_MS} ms away`,
          unit: 'ms',
          figure: far[`${step} ms`],
          baseline: ['a local database', local[`${step} ms`]],
        },
      ]);
    } finally {
      link.stop();
    }
  });
