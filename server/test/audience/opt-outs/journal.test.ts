import { createHmac } from 'node:crypto';
import { appendFileSync, copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { memberUrls } from '../../../src/audience/inbox/links.ts';
import { JournalFollower } from '../../../src/audience/opt-outs/follower.ts';
import { ROLL_CALL_TOPIC, RollCall } from '../../../src/audience/opt-outs/roll-call.ts';
import { confirmSignUp } from '../../../src/audience/subscribers/confirm.ts';
import { datedLink, subscriberUrls } from '../../../src/audience/subscribers/links.ts';
import { backUp } from '../../../src/cli/backup/dump.ts';
import { restore } from '../../../src/cli/backup/restore.ts';
import { startWorker } from '../../../src/cli/worker.ts';
import { journalPath } from '../../../src/ledger/journal.ts';
import { fingerprintOf, hexOf, mailRecipientIds } from '../../../src/ledger/recipients.ts';
import { Shelf } from '../../../src/page/editions/shelf.ts';
import type { Services } from '../../../src/platform/services.ts';
import { alertSource } from '../../monitoring/alerts/support.ts';
import { testApi } from '../../support/api.ts';
import { breakableDatabase } from '../../support/database-link.ts';
import { filesIn, scratchFolder } from '../../support/folders.ts';
import { testServices } from '../../support/services.ts';
import { project, testWorld, type TestWorld } from '../../support/world.ts';
import { emptyMachine } from '../../upgrade/machine.ts';

const NUMBER = '+12025550101';
const sms = { accountSid: `AC${'a'.repeat(32)}`, authToken: 'the token', from: '+12025550100' };
const FORM = { 'content-type': 'application/x-www-form-urlencoded' };
const mail = (name: string) => `${name}@example.com`;

/** Every way to say no, for people who are told of the project. */
async function waysOut(world: TestWorld) {
  const { services } = world;
  const { db, vault, settings } = services;
  const shop = await db.project.findFirstOrThrow();
  const member = await world.memberOf(project, 'RESPONDER');
  const twilio = await world.receiver();
  await world.mutate('smsAccountUpdate', { project, sms: { ...sms, apiUrl: twilio.url('') } });
  await world.subscribe({ phone: NUMBER });
  await mailRecipientIds(vault, db, shop.id, [mail('listed')]);

  const hash = (name: string) => hexOf(fingerprintOf(vault, shop.id, 'email', mail(name)));
  const post = (url: string, body = 'List-Unsubscribe=One-Click', headers = {}) =>
    world.app.inject({ method: 'POST', url, body, headers: { ...FORM, ...headers } });
  function text(Body: string, token = sms.authToken) {
    const url = `${settings.hooksUrl}/hooks/twilio/${shop.id}`;
    const signature = createHmac('sha1', token).update(`${url}Body${Body}From${NUMBER}`).digest('base64');
    return post(url, String(new URLSearchParams({ Body, From: NUMBER })), {
      'x-twilio-signature': signature,
    });
  }
  function requestedLink(name: string) {
    const { url, purpose, subject } = datedLink(services, shop, 'unsubscribe', hash(name));
    return url + vault.sign(purpose, subject);
  }
  return {
    shop,
    post,
    text,
    requestedLink,
    link: (name: string) => subscriberUrls(services, shop, hash(name)).unsubscribeUrl,
    listLink: (name: string) => `/hooks/lists/${vault.sign('lists', hash(name))}`,
    memberLink: memberUrls(services, member.id, shop.id, ['MENTIONED']).unsubscribeUrl!,
  };
}

/** What an edition leaves in the data folder. */
function shelveLabel({ settings }: Services, id: string) {
  const names = { slug: project, hostname: null, linkHostname: null, formerHostnames: [] };
  return new Shelf(settings, id).writeLabel({ id, ...names, mirror: null, isPrivate: false }, new Date());
}

async function consentIn({ db }: Services) {
  const subscribers = await db.subscriber.findMany({ include: { recipient: true }, orderBy: { id: 'asc' } });
  return {
    subscribers: subscribers.map(
      ({ state, recipient }) => `${recipient.address} ${recipient.suppression ?? state}`,
    ),
    leftLists: await db.listOptOut.count(),
    membersOff: (await db.mailOptOut.findMany()).map(({ kind }) => kind),
  };
}

test('opt-outs are accepted without the database, and a worker applies them before it sends', async () => {
  const database = await breakableDatabase();
  const world = await testWorld({ env: { DATABASE_URL: database.url }, worker: false });
  const { app, services, smtp } = world;
  await world.subscribe(mail('stays'), mail('clicks'), mail('asks'));
  const { shop, post, text, link, requestedLink, listLink, memberLink } = await waysOut(world);
  const alerts = await alertSource(world);
  const { event } = await world.open();
  await shelveLabel(services, shop.id);

  database.stop();
  const page = await app.inject({ url: link('stays'), headers: { 'accept-language': 'de' } });
  expect([page.statusCode, page.body]).toEqual([
    200,
    expect.stringMatching(/<form method="post">.*Abmelden/s),
  ]);
  for (const url of [link('clicks'), requestedLink('asks'), listLink('listed'), memberLink]) {
    const { statusCode, body } = await post(url);
    expect([statusCode, body], url).toEqual([200, expect.stringContaining('You are unsubscribed')]);
  }
  expect((await text('STOP')).body).toBe('<Response/>');
  expect((await post(`${link('stays')}x`)).statusCode).toBe(404);

  const refused = [
    await text('START', 'another token'),
    await post(listLink('listed'), 'rejoin=yes'),
    await post('/status/shop/subscribe', `email=${mail('new')}`),
    await app.inject({ method: 'POST', url: alerts.url, body: {} }),
    (await world.request('{ projects { id } }')).response,
  ];
  expect(refused.map(({ statusCode, headers }) => `${statusCode} ${String(headers['retry-after'])}`)).toEqual(
    Array(5).fill('503 30'),
  );
  expect(refused[2].body).toContain('Please try again in a few minutes.');
  expect((await app.inject('/readyz')).statusCode).toBe(503);
  expect(readFileSync(journalPath(services.settings), 'utf8')).not.toMatch(/example|5550101/);

  // The process that took them is gone, so only the worker can apply them.
  await app.close();
  await database.comeBack();
  await world.addWorker();
  const unfinished = { eventId: event, state: 'PENDING' } as const;
  await expect.poll(() => smtp.mailsTo(mail('stays'))).toHaveLength(1);
  await expect.poll(() => services.db.delivery.count({ where: unfinished })).toBe(0);
  expect([...smtp.mailsTo(mail('clicks')), ...smtp.mailsTo(mail('asks'))]).toEqual([]);
  expect(await consentIn(services)).toEqual({
    subscribers: ['stays@example.com ACTIVE', 'null UNSUBSCRIBED', 'null UNSUBSCRIBED', `${NUMBER} OPT_OUT`],
    leftLists: 1,
    membersOff: ['MENTIONED'],
  });
});

test('a worker with a data folder of its own waits for the opt-outs that a restarted process took', async () => {
  const database = await breakableDatabase();
  const env = { DATABASE_URL: database.url, BELFRY_DATA_DIR: scratchFolder() };
  const world = await testWorld({ env, worker: false });
  const { services, smtp } = world;
  await world.subscribe(mail('stays'), mail('clicks'));
  const { post, text, link } = await waysOut(world);
  await world.open();
  await expect.poll(() => existsSync(join(env.BELFRY_DATA_DIR, 'twilio-tokens'))).toBe(true);

  database.stop();
  await world.app.close();
  world.app = (await testApi(env)).app;
  expect((await post(link('clicks'))).statusCode).toBe(200);
  expect((await text('STOP')).body).toBe('<Response/>');
  expect(JSON.stringify(filesIn(env.BELFRY_DATA_DIR))).not.toContain(sms.authToken);

  // The worker has the database back first.
  const own = await testServices({
    DATABASE_URL: database.directUrl,
    BELFRY_DATA_DIR: scratchFolder(),
    BELFRY_SMTP_URL: smtp.url,
    BELFRY_MAIL_FROM: 'status@example.com',
  });
  const calls = vi.spyOn(own.live, 'announce');
  const worker = await startWorker(own);
  onTestFinished(() => worker.stop());
  await expect.poll(() => own.db.delivery.count({ where: { state: 'PENDING' } })).toBeGreaterThan(2);
  calls.mockClear();
  await expect
    .poll(() => calls.mock.calls.filter(([topic]) => topic === ROLL_CALL_TOPIC).length)
    .toBeGreaterThan(1);
  expect(smtp.mailsTo(mail('stays'))).toEqual([]);

  await database.comeBack();
  await expect.poll(() => own.db.delivery.count({ where: { state: 'PENDING' } })).toBe(0);
  expect([mail('stays'), mail('clicks')].map((address) => smtp.mailsTo(address).length)).toEqual([1, 0]);
  expect((await consentIn(services)).subscribers).toContain(`${NUMBER} OPT_OUT`);
  expect(own.logged.map(({ msg }) => msg)).not.toContain('journals_not_handed_in');
});

test('a worker waits for no process that has stopped cleanly, and only once for one that is gone', async () => {
  const { app, services } = await testApi();
  const own = await testServices({
    DATABASE_URL: services.settings.databaseUrl!,
    BELFRY_DATA_DIR: scratchFolder(),
  });
  expect(await own.db.journalFolder.count()).toBe(1);
  await app.close();
  expect(await new RollCall(own).isOver()).toBe(true);

  await own.db.journalFolder.create({ data: { id: 'gone', handedInAt: new Date(0) } });
  const rollCall = new RollCall(own);
  expect(await rollCall.isOver()).toBe(false);
  own.clock.advance(21_000);
  expect(await rollCall.isOver()).toBe(true);
  expect(await new RollCall(own).isOver()).toBe(true);
});

test('a machine that falls silent holds only subscribers, briefly, and is named', async () => {
  const world = await testWorld();
  const { db, clock } = world.services;
  await world.subscribe(mail('reader'));
  const hook = await world.webhook();
  await world.settled((await world.open()).event);
  const warnings = async () =>
    (await world.gql('{ project(slug: "shop") { warnings { code message } } }')).project.warnings;
  const silentFor = async (seconds: number) => {
    const data = { machine: 'web-2', handedInAt: new Date(Date.now() - seconds * 1000) };
    await db.journalFolder.upsert({ where: { id: 'other' }, create: { id: 'other', ...data }, update: data });
    clock.advance(1000);
  };

  await silentFor(16);
  await world.open();
  const looks = vi.spyOn(RollCall.prototype, 'holdsSubscribers');
  onTestFinished(() => looks.mockRestore());
  // However slow the machine is, the silence stays as young.
  await expect
    .poll(async () => (await silentFor(16), hook.accepted.length === 2 && looks.mock.calls.length > 1))
    .toBe(true);
  expect(world.smtp.mailsTo(mail('reader'))).toHaveLength(1);
  expect(await warnings()).toContainEqual({
    code: 'MACHINE_SILENT',
    message: expect.stringContaining('web-2'),
  });

  // In time for the promise that sending resumes within 30 seconds of a crash.
  await silentFor(25);
  expect(await new RollCall(world.services).holdsSubscribers()).toBe(false);
  await expect.poll(() => world.smtp.mailsTo(mail('reader'))).toHaveLength(2);
  await silentFor(25 * 3600);
  expect(JSON.stringify(await warnings())).not.toContain('web-2');

  await silentFor(60);
  const handedInAt = new Date(Date.now() - 120_000);
  await db.journalFolder.create({ data: { id: 'its earlier folder', machine: 'web-2', handedInAt } });
  expect((await warnings()).filter(({ code }) => code === 'MACHINE_SILENT')).toHaveLength(1);
  await world.mutate('machineForget', { machine: 'web-2' });
  expect(JSON.stringify(await warnings())).not.toContain('web-2');
  await silentFor(-3600);
  expect((await world.attempt('machineForget', { machine: 'web-2' })).userErrors).toMatchObject([
    { code: 'NOT_FOUND' },
  ]);
});

test('a restored backup keeps later opt-outs and erasures, and later changes of mind', async () => {
  const world = await testWorld();
  const { services, smtp } = world;
  const { file, url, settings } = await emptyMachine();
  await world.subscribe(
    ...['stays', 'leaves', 'returns', 'erased', 'left-there', 'complained-there'].map(mail),
  );
  const { shop, post, text, link, listLink, memberLink } = await waysOut(world);
  await post(listLink('listed'));
  await new JournalFollower(services).catchUp();
  await backUp(services.settings, services.pool, file);

  await world.subscribe(mail('latecomer'));
  await mailRecipientIds(services.vault, services.db, shop.id, [mail('newly-listed')]);
  for (const name of ['leaves', 'returns', 'latecomer']) await post(link(name));
  appendFileSync(journalPath(services.settings), '\n{"at":"2026-01-01T00:00:00.000Z","applied":tr');
  await post(listLink('listed'), 'rejoin=yes');
  await post(listLink('newly-listed'));
  await post(memberLink);
  await text('STOP');
  const erased = (await world.subscribers()).find(({ email }) => email === mail('erased'));
  await world.mutate('subscriberRemove', { subscriber: erased.id });
  const csv = `email,state\n${mail('left-there')},unsubscribed\n${mail('complained-there')},complained`;
  await world.mutate('subscribersImport', { project, csv });
  await world.mutate('subscribersImport', {
    project,
    csv: `email,state\n${mail('stays')},unsubscribed`,
    dryRun: true,
  });
  await post('/status/shop/subscribe', `email=${mail('returns')}`);
  await expect.poll(() => smtp.mailsTo(mail('returns'))).toHaveLength(1);
  const signUp = await services.db.signUp.findFirstOrThrow();
  const { purpose, subject } = datedLink(services, shop, 'confirm', signUp.id);
  await confirmSignUp(services, shop, services.vault.sign(purpose, subject));
  const before = await consentIn(services);
  expect(before.subscribers).toEqual([
    'stays@example.com ACTIVE',
    'null UNSUBSCRIBED',
    'returns@example.com ACTIVE',
    'null UNSUBSCRIBED',
    'complained-there@example.com COMPLAINT',
    `${NUMBER} OPT_OUT`,
    'null UNSUBSCRIBED',
  ]);

  await restore(settings, file);
  const env = { DATABASE_URL: url, BELFRY_DATA_DIR: settings.dataDir };
  expect((await consentIn(await testServices(env))).subscribers).toContain('leaves@example.com ACTIVE');
  mkdirSync(settings.dataDir, { recursive: true });
  copyFileSync(journalPath(services.settings), journalPath(settings));
  const restored = await testApi(env);
  expect(await consentIn(restored.services)).toEqual({ ...before, leftLists: 1, membersOff: ['MENTIONED'] });
  const again = { project, subscribers: [{ email: mail('latecomer') }] };
  expect(await restored.mutate('subscribersAdd', again, 'added')).toEqual({ added: 0 });
});

test('chat channels, webhooks and numbers also leave without the database, and get nothing that waited', async () => {
  const database = await breakableDatabase();
  const world = await testWorld({ env: { DATABASE_URL: database.url }, worker: false });
  const { services } = world;
  const { shop, post, requestedLink } = await waysOut(world);
  const rooms = await world.receiver();
  for (const kind of ['slack', 'teams', 'discord'])
    await world.subscribe(
      ...['stays', 'asks', 'clicks'].map((name) => ({
        [kind]: rooms.url(`/${name}/${kind}`),
        contact: mail(name),
      })),
    );
  await world.subscribe({ webhook: rooms.url('/asks/webhook'), contact: mail('asks') });
  const clicking = await services.db.recipient.findMany({
    where: { OR: [{ address: NUMBER }, { subscriber: { contact: mail('clicks') } }] },
  });
  const { event } = await world.open();
  await shelveLabel(services, shop.id);

  database.stop();
  const links = clicking.map(
    ({ fingerprint }) => subscriberUrls(services, shop, hexOf(fingerprint)).unsubscribeUrl,
  );
  for (const url of [...links, requestedLink('asks')])
    expect((await post(url)).body).toContain('You are unsubscribed');

  await world.app.close();
  await database.comeBack();
  await world.addWorker();
  await expect.poll(() => services.db.delivery.count({ where: { eventId: event, state: 'SENT' } })).toBe(3);
  expect(await services.db.subscriber.count({ where: { state: 'UNSUBSCRIBED' } })).toBe(8);
  expect(rooms.requests.map(({ path }) => path.split('/')[1])).toEqual(Array(3).fill('stays'));
});
