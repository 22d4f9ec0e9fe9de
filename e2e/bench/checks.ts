import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { keyPair } from '../../server/test/support/smtp-server.ts';
import { createProject } from '../support/audience.ts';
import { median, type Scenario, shown } from './report.ts';
import { Rig } from './rig.ts';

/** By then, a check that is due now has been taken, and any check within its goal has arrived. */
const MARGIN_MS = 2500;

export const checks: Scenario = ({ size, rounds }) =>
  Rig.with(async (rig) => {
    const [count, everySeconds] = [size(2000), Math.max(size(60), 10)];
    const [pem, pemFile] = [keyPair(), join(rig.belfry.folder, 'target.pem')];
    writeFileSync(pemFile, pem);
    const targets = await startTargets(pem);
    try {
      await rig.start({ NODE_EXTRA_CA_CERTS: pemFile });
      await createProject(rig.belfry, 'shop');
      for (let number = 1; number <= count; number++) {
        const check = {
          everySeconds,
          http: { url: `${targets.origins[number % 2]}/${number}`, text: 'healthy' },
        };
        await rig.mutate('monitorCreate', {
          project: 'shop',
          key: String(number),
          name: `Site ${number}`,
          check,
        });
      }
      // First results change their monitors' health, which is not the steady state.
      const unknown = `SELECT FROM "Monitor" WHERE health = 'UNKNOWN' LIMIT 1`;
      while ((await rig.belfry.sql(unknown)).length > 0) await sleep(1000);

      const schedule = await rig.belfry.sql(
        'SELECT key, "dueAt" FROM "Probe" JOIN "Monitor" ON id = "monitorId"',
      );
      const shares: number[] = [];
      while (shares.length < rounds) shares.push(await shareOfCore(rig, everySeconds));
      const end = Date.now();
      await sleep(MARGIN_MS);

      const delays: number[] = [];
      for (const { key, dueAt } of schedule) {
        for (let due = +dueAt; due <= end; due += everySeconds * 1000) {
          // A timer may be a few milliseconds early.
          const arrival = targets.arrivals.get(`/${key}`)!.find((time) => time > due - 100);
          delays.push(Math.max((arrival ?? Infinity) - due, 0) / 1000);
        }
      }
      const [{ passing }] = await rig.belfry.sql(
        `SELECT count(*)::int AS passing FROM "Monitor" WHERE "passesInARow" >= $1`,
        [rounds],
      );
      if (passing !== count - Math.floor(count / 100))
        throw new Error(`Only ${passing} monitors kept passing.`);
      return [
        {
          work: `${shown((count * 60) / everySeconds)} HTTP checks a minute`,
          unit: 'cores',
          figure: median(shares),
          goal: { atMost: 0.25 },
        },
        {
          work: `the latest of ${shown(delays.length)} checks`,
          unit: 's',
          figure: Math.max(...delays),
          goal: { atMost: 2 },
        },
      ];
    } finally {
      targets.close();
    }
  });

/** An HTTP and an HTTPS server that note when each request arrives. Every hundredth number is never answered. */
async function startTargets(pem: string) {
  const arrivals = new Map<string, number[]>();
  const page = 'healthy'.padStart(2000);
  const answer: http.RequestListener = ({ url = '' }, response) => {
    arrivals.set(url, [...(arrivals.get(url) ?? []), Date.now()]);
    if (!url.endsWith('00')) response.end(page);
  };
  const servers = {
    http: http.createServer(answer),
    https: https.createServer({ key: pem, cert: pem }, answer),
  };
  const origins: string[] = [];
  for (const [scheme, server] of Object.entries(servers)) {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    origins.push(`${scheme}://127.0.0.1:${(server.address() as AddressInfo).port}`);
  }
  const close = () => Object.values(servers).forEach((server) => server.close().closeAllConnections());
  return { origins, arrivals, close };
}

/** The processor time that Belfry and all of PostgreSQL's processes use in some seconds, per second. Only Linux tells. */
async function shareOfCore({ belfry }: Rig, seconds: number) {
  const postmaster = parseInt(readFileSync(join(belfry.dataDir, 'postgres/postmaster.pid'), 'utf8'));
  function used() {
    if (process.platform !== 'linux') return NaN;
    const backends = readFileSync(`/proc/${postmaster}/task/${postmaster}/children`, 'utf8').match(/\d+/g)!;
    return [belfry.processes[0].pid, postmaster, ...backends].reduce<number>(
      (sum, pid) => sum + secondsOf(pid),
      0,
    );
  }
  const before = used();
  await sleep(seconds * 1000);
  return (used() - before) / seconds;
}

/** A process's own time, and that of its children that have ended. */
function secondsOf(pid: number | string) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
    return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / 100;
  } catch {
    // It has just ended.
    return 0;
  }
}
