import { expect, onTestFinished, test } from 'vitest';
import { sendDueBundles } from '../../../src/audience/digests/floods.ts';
import { holdWaiting } from '../../../src/ledger/held.ts';
import { firing, message, resolved } from '../../monitoring/alerts/messages.ts';
import { alertSource } from '../../monitoring/alerts/support.ts';
import { slackApiStandIn, slackWebhookStandIn } from '../../support/stand-ins.ts';
import { project } from '../../support/world.ts';
import { MINUTE, testTeam } from '../inbox/team.ts';

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const numbersIn = (text: string) => text.match(/(?<=Group )\d+/g)?.map(Number) ?? [];

/** A team with an alert source, and a Slack channel that gets every event. */
async function floodWorld() {
  const world = await testTeam();
  const { clock, db } = world.services;
  // No minute ends unless the test says so, however slow the machine is.
  let now = clock.now().getTime();
  Object.assign(clock, { now: () => new Date(now), advance: (ms: number) => (now += ms) });
  // Chat services take one message a second, which no test needs to wait for.
  const timer = setInterval(() => void db.rateLimit.deleteMany().catch(() => undefined), 100);
  onTestFinished(() => clearInterval(timer));

  const { post } = await alertSource(world);
  const slack = await world.receiver(slackWebhookStandIn);

  async function addChat(settings: object) {
    const { destination } = await world.mutate(
      'destinationCreate',
      { project, name: Object.keys(settings)[0], ...settings },
      'destination { id }',
    );
    await world.mutate('routeCreate', { project, name: destination.id, destinations: [destination.id] });
    return destination.id as string;
  }

  async function send(numbers: number[], alert: { status: string }) {
    for (const number of numbers) {
      const summary = `Group ${number}`;
      clock.advance(1);
      await post(message([alert], { groupKey: summary, commonAnnotations: { summary } }));
      await expect
        .poll(() => world.services.db.event.count({ where: { teamPlanned: false } }), { interval: 10 })
        .toBe(0);
    }
  }

  return {
    ...world,
    slack,
    addChat,
    addSlack: () => addChat({ slack: { url: slack.url('/hook') } }),
    /** Each message's title and text. */
    chat: async () => (
      await world.quiet(),
      slack.accepted.map(({ json }) => `${json.text}\n${JSON.stringify(json.attachments[0].blocks)}`)
    ),
    fire: (numbers: number[], severity = 'warning') => send(numbers, firing('a', 0, { severity })),
    recover: (numbers: number[]) => send(numbers, resolved('a')),
    eventOf: (number: number, type = 'incident.opened') =>
      world.services.db.event.findFirstOrThrow({
        where: { type, teamView: { path: ['incident', 'title'], equals: `Group ${number}` } },
      }),
    why: async (input: object) =>
      (
        await world.gql('query ($input: WhyInput!) { why(input: $input) { answer { outcome summary } } }', {
          input,
        })
      ).why.answer,
  };
}

test('after the first few, a member and a chat channel get one bundle a minute, and a webhook each event', async () => {
  const world = await floodWorld();
  await world.addWorker();
  const [lead, hook, destination] = [await world.join('Lead'), await world.webhook(), await world.addSlack()];
  await world.fire(range(1, 6));
  await world.fire([7, 8], 'error');
  await world.fire(range(9, 34));

  // 7 is worse than all before it.
  expect((await world.chat()).map((text) => numbersIn(text)[0]).sort()).toEqual([1, 2, 3, 4, 5, 7]);
  expect(await lead.mails()).toHaveLength(6);
  const { id: event } = await world.eventOf(20);
  const askAbout = () =>
    Promise.all([{ destination }, { member: lead.id }].map((who) => world.why({ event, ...who })));
  expect(await askAbout()).toMatchObject(
    Array(2).fill({ outcome: 'WAITING', summary: expect.stringContaining('next bundle') }),
  );
  const { audiencePreview } = await world.gql(`{
    audiencePreview(input: { incidentOpen: { project: "${project}", title: "T", body: "B", severity: MINOR } }) {
      events { reach { channel deferred } } } }`);
  expect(
    Object.fromEntries(audiencePreview.events[0].reach.map(({ channel, deferred }) => [channel, deferred])),
  ).toEqual({ email: true, slack: true, webhook: false });

  await world.pass(MINUTE);
  const [[chat, ...moreChat], [mail, ...moreMail]] = [
    (await world.chat()).slice(6),
    (await lead.mails()).slice(6),
  ];
  expect([moreChat, moreMail]).toEqual([[], []]);
  expect(mail.subject).toBe('Shop: News of 28 incidents');
  expect(numbersIn(mail.text)).toEqual([8, ...range(11, 34).reverse()]);
  expect(mail.text).toMatch(/Investigating: 28[^]*More incidents: 3.*notifications/);
  expect(chat).toMatch(
    /^Shop: News of 28 incidents[^]*\[Major\] Investigating: #8 Group 8\\n[^]*More incidents: 13/,
  );
  for (const text of [chat, mail.text]) expect(text).toContain('/admin/shop/incidents/acknowledge');
  expect(await askAbout()).toMatchObject(
    Array(2).fill({ outcome: 'CARRIED', summary: expect.stringContaining('a bundle carried it') }),
  );

  // Those that had a message of their own have their end named, however many others there are.
  await world.services.db.project.updateMany({ data: { language: 'de' } });
  await world.recover(range(1, 34));
  expect(await lead.mails()).toHaveLength(7);
  await world.pass(MINUTE);
  for (const text of [(await world.chat())[7], (await lead.mails())[7].text]) {
    expect(text).toMatch(/Neues zu 34 Störungen[^]*Behoben: 34/);
    expect(text).not.toContain('/acknowledge');
    expect(numbersIn(text).slice(0, 6)).toEqual([7, 5, 4, 3, 2, 1]);
  }

  await world.pass(2 * MINUTE);
  await world.fire([35]);
  expect([(await world.chat()).length, (await lead.mails()).length, hook.accepted.length]).toEqual([
    9, 9, 69,
  ]);
  expect(await world.services.db.delivery.count({ where: { state: 'DEFERRED' } })).toBe(0);
});

test('what people say passes a flood, or leads its bundle, and consent is asked again', async () => {
  const world = await floodWorld();
  const [lead, leaver] = [await world.join('Lead'), await world.join('Leaver')];
  const writer = await world.join('Writer', { paused: true });
  await world.fire(range(1, 8));
  await writer.act('incidentOpen', { project, title: 'By hand', body: 'Look.', severity: 'MINOR' });
  const { id: event, threadId } = await world.eventOf(6);
  await writer.comment(threadId, '@Lead, this one is yours.');
  await world.fire([9]);
  expect((await lead.mails()).slice(5)).toMatchObject([{ subject: 'Shop #9: By hand' }]);

  await leaver.prefer({ status: 'OFF' });
  await world.pass(MINUTE);
  const [{ text }] = (await lead.mails()).slice(6);
  expect(numbersIn(text)).toEqual([6, 9, 8, 7]);
  expect(text).toMatch(/Opened[^]*You were mentioned[^]*this one is yours/);
  expect(await leaver.mails()).toHaveLength(6);
  expect(await world.why({ event, member: leaver.id })).toMatchObject({ outcome: 'SKIPPED' });
});

test('nothing overtakes a bundle that is failing, and one that is resent leaves out what is over', async () => {
  const world = await floodWorld();
  const { services, slack } = world;
  const destination = await world.addSlack();
  const nextMinute = () => (services.clock.advance(MINUTE), sendDueBundles(services));
  await world.fire(range(1, 7));
  await world.quiet();

  slack.respondWith(() => ({ status: 429, headers: { 'retry-after': '600' } }));
  await nextMinute();
  const bundle = await services.db.event.findFirstOrThrow({ where: { type: 'team.bundle' } });
  await world.tried(bundle.id);
  await world.recover([6]);
  await nextMinute();
  const { id: event } = await world.eventOf(6, 'incident.resolved');
  expect(await world.progress(event)).toMatchObject({ total: 1, pending: 0, skipped: 0 });

  slack.respondWith(() => ({ status: 400, body: 'invalid_payload' }));
  await world.skipWaits();
  await world.settled(bundle.id);
  expect(await world.why({ event: (await world.eventOf(7)).id, destination })).toMatchObject({
    outcome: 'FAILED',
  });

  slack.respondWith(slackWebhookStandIn);
  await world.pass(MINUTE);
  await world.mutate('eventResendRemaining', { event: bundle.id });
  const [end, resent, ...more] = (await world.chat()).slice(5);
  expect([numbersIn(end), numbersIn(resent), more]).toEqual([[6], [7], []]);
  expect(end).toMatch(/News of 1 incident\n.*Resolved: #6/);
});

test('a bundle carries nothing that is held since a restore, even beside a newer message', async () => {
  const world = await floodWorld();
  const destination = await world.addSlack();
  await world.fire(range(1, 7));
  await world.quiet();
  await holdWaiting(world.services.db);
  await world.recover([7]);
  await world.pass(MINUTE);
  await world.pass(MINUTE);
  expect((await world.chat()).slice(5).map(numbersIn)).toEqual([[7]]);
  const { id: eventId } = await world.eventOf(7);
  expect(await world.deliveries(eventId)).toMatchObject([{ state: 'SKIPPED' }]);
  expect(await world.services.db.delivery.count({ where: { eventId, cause: 'SUPERSEDED' } })).toBe(1);
  expect(await world.why({ event: (await world.eventOf(6)).id, destination })).toMatchObject({
    outcome: 'WAITING',
    summary: expect.stringContaining('restored'),
  });
});

test('a member on an e-mail list gets bundles there too, and any other address each event', async () => {
  const world = await floodWorld();
  const lead = await world.join('Lead');
  const { email } = await world.services.db.member.findUniqueOrThrow({ where: { id: lead.id } });
  await world.addChat({ emailList: { addresses: [email, 'tickets@example.com'] } });
  await world.fire(range(1, 9));
  await world.pass(MINUTE);

  const mails = await lead.mails();
  expect(mails).toHaveLength(6);
  expect(mails.at(-1).subject).toBe('Shop: News of 4 incidents');
  expect(numbersIn(mails.at(-1).text)).toEqual([9, 8, 7, 6]);
  expect(mails.at(-1).text).toContain('/hooks/lists/');
  const toTickets = await world.services.db.recipient.findFirstOrThrow({
    where: { address: 'tickets@example.com' },
  });
  expect(
    await world.services.db.delivery.count({ where: { recipientId: toTickets.id, state: 'SENT' } }),
  ).toBe(9);
});

test('newer news does not wait for the retry of the bundle ahead of it', async () => {
  const world = await floodWorld();
  const { services, slack } = world;
  const destination = await world.addSlack();
  const nextMinute = () => (services.clock.advance(MINUTE), sendDueBundles(services));
  await world.mutate('destinationUpdate', { destination, retrySchedule: [3600] });
  await world.fire(range(1, 6));
  await world.quiet();

  slack.replyNext(500);
  await nextMinute();
  const bundle = await services.db.event.findFirstOrThrow({ where: { type: 'team.bundle' } });
  await world.tried(bundle.id);
  await world.recover([6]);
  await nextMinute();
  await world.settled(bundle.id);
  await nextMinute();
  expect((await world.chat()).slice(5)).toEqual([
    expect.stringContaining('Investigating: #6'),
    expect.stringContaining('Resolved: #6'),
  ]);
});

test('a bundle heeds a pause, a cancellation and a channel that was switched off, which is still owed the ends', async () => {
  const world = await floodWorld();
  const destination = await world.addSlack();
  await world.fire(range(1, 9));
  for (const [number, name] of [
    [6, 'eventPause'],
    [7, 'eventPause'],
    [8, 'eventCancel'],
  ] as const)
    await world.mutate(name, { event: (await world.eventOf(number)).id });
  await world.recover([7]);
  await world.pass(MINUTE);
  await world.mutate('eventResume', { event: (await world.eventOf(6)).id });
  await world.pass(MINUTE);
  expect((await world.chat()).slice(5).map(numbersIn)).toEqual([[9, 7], [6]]);

  await world.fire(range(10, 15));
  await world.quiet();
  await world.recover([1]);
  await world.mutate('destinationUpdate', { destination, enabled: false });
  await world.pass(MINUTE);
  expect((await world.chat()).slice(12).map(numbersIn)).toEqual([[1]]);
  expect(await world.why({ event: (await world.eventOf(15)).id, destination })).toMatchObject({
    outcome: 'SKIPPED',
  });
});

test('an incident that has a Slack thread is kept up to date there, even in a flood', async () => {
  const world = await floodWorld();
  const api = await world.receiver(slackApiStandIn('xoxb-1'));
  await world.addChat({ slackBot: { token: 'xoxb-1', channel: '#incidents', apiUrl: api.url('/api') } });
  await world.fire([1]);
  await world.pass(2 * MINUTE);
  await world.fire(range(2, 7));
  await world.recover([1]);
  await world.quiet();
  expect(
    api.accepted.filter(({ path }) => path.endsWith('chat.update')).map(({ json }) => json.text),
  ).toEqual([expect.stringMatching(/Resolved: Group 1/)]);
  expect(await world.services.db.delivery.count({ where: { state: 'DEFERRED' } })).toBe(1);
});

test('an event that is cancelled while its bundle waits for a retry is left out', async () => {
  const world = await floodWorld();
  const { services, slack } = world;
  await world.addSlack();
  await world.fire(range(1, 8));
  await world.quiet();
  slack.respondWith(() => ({ status: 429 }));
  services.clock.advance(MINUTE);
  await sendDueBundles(services);
  await expect.poll(() => slack.requests.length).toBeGreaterThan(5);

  await world.mutate('eventCancel', { event: (await world.eventOf(7)).id });
  slack.respondWith(slackWebhookStandIn);
  await expect.poll(async () => (await world.skipWaits(), slack.accepted.length)).toBe(6);
  expect(numbersIn((await world.chat())[5])).toEqual([8, 6]);
});
