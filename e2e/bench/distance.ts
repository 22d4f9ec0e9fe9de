// Mail when the relay or the database is in another region.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { SOCKET, SUPERUSER } from '../../server/src/platform/cluster/server.ts';
import { keyPair } from '../../server/test/support/smtp-server.ts';
import { CONNECTIONS, withSink } from './mail.ts';
import { medians, type Scenario, shown } from './report.ts';
import { Rig } from './rig.ts';

export const AWAY_MS = 20;

/** The settings of a process that reaches the installation's database from afar, by this port or socket. */
export async function withFarDatabase(rig: Rig, target: string) {
  const port = await rig.receiver('far', `${AWAY_MS}`, target);
  return {
    DATABASE_URL: `postgres://${SUPERUSER}@127.0.0.1:${port}/postgres?sslmode=disable`,
    BELFRY_SECRET_KEY: readFileSync(join(rig.belfry.dataDir, 'secret-key'), 'utf8').trim(),
  };
}

/** As measured, since the timers that make the distance run a little late. */
async function roundTripMs(smtpPort: number) {
  const socket = connect(smtpPort, '127.0.0.1').setNoDelay();
  await once(socket, 'data');
  const { ms } = await medians(21, async () => {
    const began = performance.now();
    socket.write('NOOP\r\n');
    await once(socket, 'data');
    return { ms: performance.now() - began };
  });
  socket.destroy();
  return ms;
}

export const farRelay: Scenario = ({ size, rounds }) =>
  Rig.with(async (rig) => {
    const count = size(10_000);
    const pemFile = join(rig.belfry.folder, 'relay.pem');
    writeFileSync(pemFile, keyPair());
    const port = await rig.receiver('far', `${AWAY_MS}`, `${await rig.receiver('smtp', '0', pemFile)}`);
    await rig.start({
      BELFRY_SMTP_URL: `smtp://127.0.0.1:${port}?tls=starttls`,
      BELFRY_MAIL_FROM: 'status@example.com',
      NODE_EXTRA_CA_CERTS: pemFile,
    });
    await rig.mailProject('shop', count);
    const { rate, ms } = await medians(rounds, async () => ({
      rate: (await rig.fanOut('shop', count)).rate,
      ms: await roundTripMs(port),
    }));
    return [
      {
        work: `${shown(count)} mails over STARTTLS to a relay ${AWAY_MS} ms away`,
        unit: '/s',
        figure: rate,
        baseline: [`connections ÷ two round trips of ${shown(ms)} ms`, CONNECTIONS / ((2 * ms) / 1000)],
        goal: { atLeast: 0.9 },
      },
    ];
  });

export const farDatabase: Scenario = ({ size, rounds }) =>
  Rig.with(async (rig) => {
    const [count, { belfry }] = [size(50_000), rig];
    await withSink(rig, 'api');
    await rig.mailProject('shop', count);

    async function rateWith(env: Record<string, string>) {
      const worker = await belfry.start({ role: 'worker', env });
      const { rate } = await medians(rounds, async () => ({ rate: (await rig.fanOut('shop', count)).rate }));
      await worker.stop();
      return rate;
    }
    const local = await rateWith({});
    const far = await rateWith(await withFarDatabase(rig, join(belfry.dataDir, 'postgres', SOCKET)));
    const mails = {
      work: `${shown(count)} mails with the database ${AWAY_MS} ms away`,
      unit: '/s',
      figure: far,
    };
    return [
      { ...mails, baseline: ['a local database', local], goal: { atLeast: 0.5 } },
      {
        ...mails,
        baseline: ["promise 3's bound, 5 a connection and round trip", (5 * CONNECTIONS * 1000) / AWAY_MS],
      },
    ];
  });
