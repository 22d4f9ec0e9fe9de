import { setTimeout as sleep } from 'node:timers/promises';
import { limitConnections, limitRate, personalities } from '../../server/test/support/relays.ts';
import { startSmtpServer, type TestSmtpServer } from '../../server/test/support/smtp-server.ts';
import { medians, type Plan, type Row, type Scenario } from './report.ts';
import { Rig } from './rig.ts';

const MAIL_MS = 100;

/** Runs `work` against a fresh relay and a fresh installation with two workers, which have learnt nothing yet. */
async function withRelay<Result>(count: number, work: (rig: Rig, relay: TestSmtpServer) => Promise<Result>) {
  const relay = await startSmtpServer();
  return Rig.with(async (rig) => {
    await rig.startWithMail(relay.port);
    await rig.belfry.start({ role: 'worker' });
    await rig.mailProject('shop', count);
    return work(rig, relay);
  }).finally(() => relay.stop());
}

async function limited(
  { size, rounds }: Plan,
  work: string,
  perSecond: number,
  limit: (relay: TestSmtpServer) => unknown,
): Promise<Row[]> {
  const count = size(700);
  const { seconds, tries } = await medians(rounds, () =>
    withRelay(count, async (rig, relay) => {
      limit(relay);
      const { seconds } = await rig.fanOut('shop', count);
      const [{ attempts }] = await rig.belfry.sql('SELECT count(*)::int AS attempts FROM "Attempt"');
      return { seconds, tries: attempts / count };
    }),
  );
  return [
    {
      work: `${count} mails, ${work}`,
      unit: 's',
      figure: seconds,
      baseline: ['the ideal', count / perSecond],
      goal: { atMost: 1.3 },
    },
    { work: 'tries for each of them', unit: '', figure: tries, goal: { atMost: 1.2 } },
  ];
}

async function greylisted({ size, rounds }: Plan): Promise<Row[]> {
  const [count, delayMs] = [size(2000), size(20_000)];
  const { seconds } = await medians(rounds, () =>
    withRelay(count, async (rig, relay) => {
      const firstSeen = new Map<string, number>();
      relay.script.recipient = (to) => {
        if (!firstSeen.has(to)) firstSeen.set(to, Date.now());
        return Date.now() - firstSeen.get(to)! < delayMs ? '451 4.7.1 Come back later' : undefined;
      };
      return { seconds: (await rig.fanOut('shop', count)).seconds };
    }),
  );
  return [
    {
      work: `${count} mails, each greylisted for ${delayMs / 1000} s`,
      unit: 's',
      figure: seconds,
      goal: { atMost: 60 },
    },
  ];
}

async function withDead({ size, rounds }: Plan): Promise<Row[]> {
  const [count, dead] = [size(2000), size(300)];
  const figures = await medians(rounds, () =>
    withRelay(count, async (rig, relay) => {
      await rig.fanOut('shop', count);
      const clean = await rig.fanOut('shop', count);
      relay.script.recipient = (to) =>
        Number(/\d+/.exec(to)) <= dead ? '550 5.1.1 Unknown user' : undefined;
      const opened = await rig.open('shop');
      const living = await rig.sent(opened, count - dead);
      const suppressions = `SELECT count(*)::int, max("suppressedAt") AS last FROM "Recipient" WHERE suppression = 'GONE'`;
      let found;
      while (([found] = await rig.belfry.sql(suppressions)) && found.count < dead) await sleep(250);
      return {
        clean: clean.seconds,
        living: living.seconds,
        suppressed: (found.last - opened.calledAt) / 1000,
      };
    }),
  );
  return [
    {
      work: `${count} subscribers whose first ${dead} are dead: the rest are told`,
      unit: 's',
      figure: figures.living,
      baseline: ['with none dead', figures.clean],
    },
    { work: 'the dead are suppressed', unit: 's', figure: figures.suppressed, goal: { atMost: 60 } },
  ];
}

export const relays: Scenario = async (plan) => [
  ...(await limited(plan, '14 a second allowed (454 after DATA)', 14, (relay) =>
    limitRate(relay, personalities.SES.tooFast, 14),
  )),
  ...(await limited(plan, '100 a second allowed (450 to RCPT)', 100, (relay) =>
    limitRate(relay, personalities.Postfix.tooFast, 100),
  )),
  ...(await limited(plan, `3 connections allowed (432), ${MAIL_MS} ms a mail`, 3000 / MAIL_MS, (relay) =>
    limitConnections(relay, personalities['Microsoft 365'].tooManyConnections, 3, MAIL_MS),
  )),
  ...(await greylisted(plan)),
  ...(await withDead(plan)),
];
