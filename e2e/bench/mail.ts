import { generateKeyPairSync } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { nodemailerPool, rsaSignatures, smtpSource } from './baselines.ts';
import { startSink } from './postfix.ts';
import { askPublic, READS_PER_SECOND, readSteadily, statusLookups } from './public-reads.ts';
import { medians, type Scenario, shown } from './report.ts';
import { Rig } from './rig.ts';

const MAILS = 100_000;
export const CONNECTIONS = 10;
const COMPONENTS = 12;
const SLOW_MS = 20;

export async function withSink(rig: Rig, role?: 'api') {
  const { port, process } = await startSink();
  rig.own(process);
  await rig.startWithMail(port, role);
  return port;
}

/** Seconds until a team's webhook, and a visitor's confirmation mail, are sent and recorded. */
async function passTheCrowd(rig: Rig, round: number) {
  const page = await rig.sent(await rig.open('shop', { internal: true, severity: 'CRITICAL' }), 1);

  const calledAt = Date.now();
  const input = `{ project: "shop", email: "visitor${round}@example.com" }`;
  await (await askPublic(rig, `mutation { subscribe(input: ${input}) { ok } }`)).body.dump();
  for (
    const query = '{ project(slug: "shop") { events(personal: true) { nodes { id } } } }';
    ;
    await sleep(50)
  ) {
    const { nodes } = (await rig.belfry.graphql(query)).project.events;
    if (nodes.length < round) continue;
    return { page: page.seconds, confirmation: (await rig.sent({ id: nodes[0].id, calledAt }, 1)).seconds };
  }
}

export const mail: Scenario = ({ size, rounds }) =>
  Rig.with(async (rig) => {
    const count = size(MAILS);
    const port = await withSink(rig);
    await rig.mailProject('shop', count);
    for (let number = 1; number <= COMPONENTS; number++)
      await rig.mutate('componentCreate', { project: 'shop', key: `part-${number}`, name: `Part ${number}` });
    const webhook = { url: `http://127.0.0.1:${await rig.receiver('http')}/` };
    const { destination } = await rig.mutate(
      'destinationCreate',
      { project: 'shop', name: 'Pager', webhook },
      'destination { id }',
    );
    await rig.mutate('routeCreate', {
      project: 'shop',
      name: 'Page',
      destinations: [destination.id],
      severities: ['CRITICAL'],
    });

    const idle = await readSteadily(rig, sleep(size(10_000)));

    let [round, errors] = [0, idle.errors];
    const figures = await medians(rounds, async () => {
      const opened = await rig.open('shop');
      await rig.sent(opened, Math.ceil(count / 50));
      const passing = await passTheCrowd(rig, ++round);
      const { id, ...alone } = await rig.sent(opened, count);

      const lookupsBefore = await statusLookups(rig);
      const fanningOut = rig.fanOut('shop', count);
      const reading = await readSteadily(rig, fanningOut);
      const lookups = ((await statusLookups(rig)) - lookupsBefore) / reading.reads;
      errors += reading.errors;
      const { mail } = await rig.messageOf(id);
      const baselines = {
        pool: await nodemailerPool(port, count, mail),
        source: await smtpSource(port, count, mail),
      };
      return {
        ...alone,
        ...passing,
        ...baselines,
        ms: reading.ms,
        lookups,
        whileRead: (await fanningOut).seconds,
      };
    });

    const whole: [string, number] = ['the whole fan-out', figures.seconds];
    const atOnce = { unit: 's', baseline: whole, goal: { atMost: 0.02 } };
    const mails = { work: `${shown(count)} mails`, unit: '/s', figure: figures.rate };
    return [
      { ...mails, baseline: ["nodemailer's pool", figures.pool], goal: { atLeast: 5 } },
      { ...mails, baseline: ['`smtp-source`, the limit', figures.source] },
      { work: 'its first mail', figure: figures.first, ...atOnce },
      { work: 'a page sent during it', figure: figures.page, ...atOnce },
      { work: 'a confirmation sent during it', figure: figures.confirmation, ...atOnce },
      {
        work: `the fan-out under ${READS_PER_SECOND} public reads a second`,
        unit: 's',
        figure: figures.whileRead,
        baseline: ['without reads', figures.seconds],
        goal: { atMost: 1.25 },
      },
      {
        work: 'a public read during it, median',
        unit: 'ms',
        figure: figures.ms,
        baseline: ['idle', idle.ms],
      },
      { work: 'public reads that failed, in all rounds', unit: '', figure: errors, goal: { atMost: 0 } },
      { work: 'look-ups of components and incidents during it', unit: 'a read', figure: figures.lookups },
    ];
  });

export const dkim: Scenario = ({ size, rounds }) =>
  Rig.with(async (rig) => {
    const count = size(30_000);
    const port = await withSink(rig);
    await rig.mailProject('shop', count);
    const privateKey = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
      type: 'pkcs8',
      format: 'pem',
    });
    const smtp = {
      host: '127.0.0.1',
      port,
      tls: 'NONE',
      dkim: { domain: 'example.com', selector: 'bench', privateKey },
    };
    const settings = { from: 'status@example.com', primary: { smtp } };
    await rig.mutate('mailSetupUpdate', { project: 'shop', choice: 'OWN', settings });

    const { rate, openssl } = await medians(rounds, async () => ({
      rate: (await rig.fanOut('shop', count)).rate,
      openssl: await rsaSignatures(size(3)),
    }));
    return [
      {
        work: `${shown(count)} mails with DKIM (RSA 2048)`,
        unit: '/s',
        figure: rate,
        baseline: ['`openssl speed -multi 2`', openssl],
        goal: { atLeast: 0.6 },
      },
    ];
  });

export const update: Scenario = ({ size, rounds }) =>
  Rig.with(async (rig) => {
    const count = size(MAILS);
    await withSink(rig);
    await rig.mailProject('shop', count);
    const firstMail = await medians(rounds, async () => {
      const opened = await rig.open('shop');
      const { first: opening } = await rig.sent(opened, Math.ceil(count / 3));
      const calledAt = Date.now();
      const input = { incident: opened.incident, body: 'A fix is on its way.' };
      const { event } = await rig.mutate('incidentUpdate', input, 'event { id }');
      return { opening, update: (await rig.sent({ id: event.id, calledAt }, count)).first };
    });
    return [
      {
        work: `an update a third into a fan-out of ${shown(count)}: its first mail`,
        unit: 's',
        figure: firstMail.update,
        baseline: ["the opening's", firstMail.opening],
        goal: { atMost: 1 },
      },
    ];
  });

export const slowServer: Scenario = ({ size, rounds }) =>
  Rig.with(async (rig) => {
    const count = size(MAILS);
    const port = await rig.receiver('smtp', `${SLOW_MS}`);
    await rig.startWithMail(port);
    await rig.mailProject('shop', count);
    const measure = async (sent = count, project = 'shop') =>
      (await medians(rounds, async () => ({ rate: (await rig.fanOut(project, sent)).rate }))).rate;

    const one = await measure();
    await rig.belfry.start({ role: 'worker' });
    const two = await measure();

    const [perSecond, limited] = [300, size(3000)];
    await rig.mailProject('limited', limited);
    const settings = {
      from: 'status@example.com',
      perSecond,
      primary: { smtp: { host: '127.0.0.1', port, tls: 'NONE' } },
    };
    await rig.mutate('mailSetupUpdate', { project: 'limited', choice: 'OWN', settings });
    const paced = await measure(limited, 'limited');

    return [
      {
        work: `${shown(count)} mails to a server that takes ${SLOW_MS} ms each`,
        unit: '/s',
        figure: one,
        baseline: [`connections ÷ ${SLOW_MS} ms`, CONNECTIONS / (SLOW_MS / 1000)],
        goal: { atLeast: 0.85 },
      },
      {
        work: 'the same with a second worker',
        unit: '/s',
        figure: two,
        baseline: ['one worker', one],
        goal: { atLeast: 1.8 },
      },
      {
        work: 'two workers under a send rate',
        unit: '/s',
        figure: paced,
        baseline: ['the setting', perSecond],
        goal: { atLeast: 0.95, atMost: 1.05 },
      },
    ];
  });
