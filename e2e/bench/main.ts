// `npm run bench -- [--scale FRACTION] [--rounds N] [SCENARIO…]` prints the table of docs/performance.md.
// `--trial` only shows that the scenarios run: it cuts starts and waits short, and their figures mean nothing.
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { HeadStart } from '../support/head-start.ts';
import { WarmPool } from '../support/warm-process.ts';
import { alerts } from './alerts.ts';
import { checks } from './checks.ts';
import { farDatabase, farRelay } from './distance.ts';
import { groups } from './groups.ts';
import { push, webhooks } from './http.ts';
import { importing } from './import.ts';
import { dkim, mail, slowServer, update } from './mail.ts';
import { page } from './page.ts';
import { relays } from './relays.ts';
import { header, line } from './report.ts';
import { Rig } from './rig.ts';
import { scale } from './scale.ts';

const scenarios = {
  mail,
  update,
  dkim,
  slowServer,
  farRelay,
  farDatabase,
  groups,
  relays,
  push,
  webhooks,
  page,
  checks,
  alerts,
  import: importing,
  scale,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scale: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '3' },
    trial: { type: 'boolean' },
  },
});
const unknown = positionals.find((name) => !Object.hasOwn(scenarios, name));
if (unknown)
  throw new Error(`There is no scenario "${unknown}". There are: ${Object.keys(scenarios).join(', ')}.`);
const plan = {
  size: (full: number) => Math.ceil(full * Number(values.scale)),
  rounds: Number(values.rounds),
  isTrial: values.trial ?? false,
};

if (plan.isTrial) Rig.headStart = new HeadStart(new WarmPool());
await Rig.headStart?.prepare();

const machine = `${cpus().length} ${process.arch} cores, ${Math.round(totalmem() / 2 ** 30)} GB, Node.js ${process.version}`;
console.log(`${machine}; the median of ${plan.rounds}.\n\n${header}`);
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(scenarios)) {
    for (const row of await scenarios[name](plan)) console.log(line(row));
  }
} finally {
  Rig.headStart?.remove();
}
