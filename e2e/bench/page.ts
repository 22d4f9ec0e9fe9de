import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { request } from 'undici';
import { serveFolder } from '../install/nginx.ts';
import { unpackedPackage } from '../support/debian.ts';
import { statusLookups } from './public-reads.ts';
import { medians, type Scenario, shown } from './report.ts';
import { Rig } from './rig.ts';

const COMPONENTS = 40;
const SECONDS = 10;
/** An idle connection reports what it has read only after this long. */
const STATISTICS_MS = 11_000;

/** Answers a second, by Debian's wrk. */
async function rateOf(url: string, encoding: string, seconds: number) {
  const isInstalled = existsSync('/usr/bin/wrk');
  const program = isInstalled ? 'wrk' : join(unpackedPackage('wrk'), 'usr/bin/wrk');
  const libraries = isInstalled ? null : join(unpackedPackage('libluajit-5.1-2'), 'usr/lib');
  const env = libraries ? { LD_LIBRARY_PATH: join(libraries, readdirSync(libraries)[0]) } : process.env;
  const args = ['-t1', '-c50', `-d${seconds}s`, '-H', `accept-encoding: ${encoding}`, url];
  const { stdout } = await promisify(execFile)(program, args, { env });
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(stdout);
  return Number(/Requests\/sec:\s+([\d.]+)/.exec(stdout)![1]);
}

/** One process serves the front page, beside one nginx worker that has the same bytes in a file. */
export const page: Scenario = ({ size, rounds, isTrial }) =>
  Rig.with(async (rig) => {
    const { belfry } = rig;
    await rig.start({}, 'api');
    await rig.mutate('projectCreate', { slug: 'shop', name: 'Shop' });
    for (let number = 1; number <= COMPONENTS; number++)
      await rig.mutate('componentCreate', {
        project: 'shop',
        key: `c${number}`,
        name: `Component ${number}`,
      });
    await rig.open('shop');

    const url = `${belfry.url}/status/shop`;
    const folder = join(belfry.folder, 'static');
    mkdirSync(folder);
    const nginx = await serveFolder(belfry, folder);
    const settle = () => sleep(isTrial ? 0 : STATISTICS_MS);
    await rateOf(url, 'gzip', size(2));
    await settle();
    const lookupsBefore = await statusLookups(rig);

    const rows = [];
    for (const [encoding, form] of Object.entries({ gzip: 'compressed', identity: 'uncompressed' })) {
      const { body } = await request(url, { headers: { 'accept-encoding': encoding } });
      const bytes = Buffer.from(await body.arrayBuffer());
      writeFileSync(join(folder, 'index.html'), bytes);
      const rates = await medians(rounds, async () => ({
        belfry: await rateOf(url, encoding, size(SECONDS)),
        nginx: await rateOf(`${nginx}/index.html`, encoding, size(SECONDS)),
      }));
      rows.push({
        work: `a page of ${COMPONENTS} components, ${form} (${shown(bytes.length / 1000)} KB)`,
        unit: '/s',
        figure: rates.belfry,
        baseline: ['nginx', rates.nginx] as [string, number],
        goal: { atLeast: 0.25 },
      });
    }
    await settle();
    const figure = (await statusLookups(rig)) - lookupsBefore;
    return [
      ...rows,
      { work: 'look-ups of components and incidents meanwhile', unit: '', figure, goal: { atMost: 0 } },
    ];
  });
