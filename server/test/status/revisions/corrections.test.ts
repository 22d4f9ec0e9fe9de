import { expect, test } from 'vitest';
import { destinationChannels } from '../../../src/channels/registry.ts';
import { DAY, testTeam } from '../../audience/inbox/team.ts';
import { providers } from '../../channels/providers.ts';
import { preview, why } from '../../insight/questions.ts';
import { formOf, signedWebhookStandIn, twilioStandIn } from '../../support/stand-ins.ts';
import { project } from '../../support/world.ts';
import { firstUpdateOf, RIGHT, textsTo, TYPO } from './support.ts';

const both = expect.stringMatching(/555-0100[^]*555-TYPO/);
const sendCorrection = true;

test('a correction goes to exactly those who got the old words, as its preview and "why" say', async () => {
  const world = await testTeam();
  const { smtp, services } = world;
  const lead = await world.join('Lead');
  const author = await world.join('Author');
  await world.subscribe('told@example.com', 'german@example.com', 'late@example.com', 'daily@example.com');
  const change = (address, data) =>
    services.db.subscriber.updateMany({ where: { recipient: { address } }, data });
  await change('german@example.com', { language: 'de' });
  await change('daily@example.com', { digestHour: 8 });
  smtp.script = { recipient: (address) => (address.startsWith('late') ? '450 4.2.0 Greylisted' : undefined) };
  const { incident, event: opening } = await world.open({ body: `Dial ${TYPO}.` });
  await expect.poll(async () => (await world.progress(opening)).sent).toBe(4);
  await expect.poll(() => services.db.delivery.count({ where: { tries: 1, state: 'PENDING' } })).toBe(1);
  await world.subscribe('new@example.com');

  const input = { update: await firstUpdateOf(world, incident), body: `Dial ${RIGHT}.`, sendCorrection };
  const [forecast] = (await preview(author, { incidentEditUpdate: input })).events;
  expect(Object.fromEntries(forecast.reach.map(({ audience, count }) => [audience, count]))).toEqual({
    SUBSCRIBER: 2,
    MEMBER: 1,
  });
  expect(forecast.wordings.map(({ message }) => message.text)).toEqual([both, both]);

  const event = await author.act('incidentEditUpdate', input);
  smtp.script = {};
  await world.skipWaits();
  await world.pass(DAY);
  const told = (await world.deliveries(event)).map(({ address, state }) => `${address} ${state}`);
  expect(told.sort()).toEqual(['german@example.com SENT', `${lead.email} SENT`, 'told@example.com SENT']);
  expect((await textsTo(world, 'told@example.com'))[1]).toMatch(
    /^\[Correction\] Shop: Checkout fails[^]*555-0100[^]*We had written[^]*555-TYPO/,
  );
  expect((await textsTo(world, 'german@example.com'))[1]).toMatch(
    /^\[Korrektur\][^]*Richtig ist[^]*555-0100/,
  );
  expect((await textsTo(world, lead.email))[1]).toEqual(both);
  for (const address of ['late@example.com', 'daily@example.com']) {
    expect(await textsTo(world, address)).toEqual([expect.not.stringContaining(TYPO)]);
    expect((await why(world, event, { address })).findings).toMatchObject([{ rule: 'NOT_SENT_ORIGINAL' }]);
  }

  // The digest had the second wording, so its reader is owed the third.
  const next = await author.act('incidentEditUpdate', { ...input, body: 'Dial 555-0199.' });
  expect(await world.settled(next)).toMatchObject({ total: 5, sent: 5 });
  expect((await textsTo(world, 'daily@example.com'))[1]).toMatch(/555-0199[^]*555-0100/);

  const query = `{ project(slug: "shop") { incident(id: "${incident}") {
    revisions { field before after madeBy { name } createdAt correction { id } } } } }`;
  expect((await world.gql(query)).project.incident.revisions).toMatchObject([
    { after: 'Dial 555-0199.', correction: { id: next } },
    {
      field: 'BODY',
      before: `Dial ${TYPO}.`,
      madeBy: { name: 'Author' },
      createdAt: expect.stringMatching(/^2037-03-10T09/),
    },
  ]);
});

test('after an edit that told nobody, each reader is shown the words that they got', async () => {
  const world = await testTeam();
  await world.subscribe('first@example.com');
  const { incident } = await world.open({ title: 'Alpha' });
  await world.quiet();
  await world.mutate('incidentEdit', { incident, title: 'Beta' });
  await world.services.db.subscriber.updateMany({ data: { topics: ['OPENED', 'RESOLVED'] } });
  await world.subscribe('second@example.com');
  await world.update(incident);
  await world.quiet();

  await world.mutate('incidentEdit', { incident, title: 'Gamma', sendCorrection });
  await world.quiet();
  const [first, second] = [
    await textsTo(world, 'first@example.com'),
    await textsTo(world, 'second@example.com'),
  ];
  expect(first.slice(1)).toEqual([expect.stringMatching(/Gamma[^]*We had written\W+Alpha/)]);
  expect(second.slice(1)).toEqual([expect.stringMatching(/Gamma[^]*We had written\W+Beta/)]);
});

test('every channel shows both wordings, but a pager is left alone', async () => {
  const world = await testTeam();
  // A signed webhook's receiver compares its time with the real one.
  world.services.clock.set(new Date().toISOString());
  const receivers = new Map();
  for (const { channel, standIn, settings } of providers) {
    if (!destinationChannels.includes(channel) || receivers.has(channel.kind)) continue;
    const receiver = await world.receiver(standIn());
    const input = {
      project,
      name: channel.kind,
      [channel.kind]: { ...settings(receiver.url('')), signing: undefined },
    };
    const { destination, signingSecret } = await world.mutate(
      'destinationCreate',
      input,
      'destination { id } signingSecret',
    );
    if (signingSecret) receiver.respondWith(signedWebhookStandIn(signingSecret));
    await world.mutate('routeCreate', { project, name: 'All', destinations: [destination.id] });
    receivers.set(channel.kind, receiver);
  }
  const list = { project, name: 'List', emailList: { addresses: ['list@example.com'] } };
  const { destination } = await world.mutate('destinationCreate', list, 'destination { id }');
  await world.mutate('routeCreate', { project, name: 'All', destinations: [destination.id] });
  const account = { accountSid: `AC${'a'.repeat(32)}`, authToken: 'the token' };
  const twilio = await world.receiver(twilioStandIn(account.accountSid, account.authToken));
  const sms = { ...account, from: '+12025550100', perSecond: 1000, apiUrl: twilio.url('') };
  await world.mutate('smsAccountUpdate', { project, sms });
  await world.subscribe({ phone: '+12025550101' });

  const saying = (number) => `${'We are looking into it. '.repeat(8)}Dial ${number} for help.`;
  const { incident } = await world.open({ body: saying(TYPO) });
  await world.quiet();
  const update = await firstUpdateOf(world, incident);
  await world.mutate('incidentEditUpdate', { update, body: saying(RIGHT), sendCorrection });
  await world.quiet();

  expect(formOf(twilio.accepted[1]).Body).toEqual(both);
  expect((await textsTo(world, 'list@example.com'))[1]).toEqual(both);
  expect(receivers.get('pagerDuty').requests).toHaveLength(1);
  for (const kind of ['slack', 'slackBot', 'discord', 'teams'])
    expect(receivers.get(kind).accepted.at(-1).body.replaceAll('\\', ''), kind).toEqual(both);
  expect(receivers.get('webhook').accepted[1].json).toMatchObject({
    type: 'incident.corrected',
    data: {
      correction: {
        changes: [{ field: 'body', updateId: update, before: saying(TYPO), after: saying(RIGHT) }],
      },
    },
  });
});

test('a note is corrected for the team alone, and maintenance and postmortems for their readers', async () => {
  const world = await testTeam();
  const hook = await world.webhook();
  await world.subscribe('reader@example.com');
  const { incident } = await world.open();
  await world.update(incident, { body: 'Secret one', internal: true });
  await world.quiet();
  await world.resolve(incident);
  await world.quiet();
  await world.mutate('incidentPublishPostmortem', { incident, body: TYPO });
  const planned = {
    project,
    title: TYPO,
    body: 'Soon.',
    startsAt: '2090-01-01T10:00Z',
    endsAt: '2090-01-01T11:00Z',
  };
  const { maintenance } = await world.mutate('maintenanceSchedule', planned, 'maintenance { id }');
  await world.quiet();
  const [mails, hooks] = [world.smtp.mails.length, hook.accepted.length];

  const note = await world.services.db.incidentUpdate.findFirstOrThrow({ where: { internal: true } });
  await world.mutate('incidentEditUpdate', { update: note.id, body: 'Secret two', sendCorrection });
  await world.mutate('incidentPublishPostmortem', { incident, body: RIGHT, sendCorrection });
  await world.mutate('maintenanceEdit', { maintenance: maintenance.id, title: RIGHT, sendCorrection });
  await world.quiet();

  expect(hook.types().slice(hooks).sort()).toEqual([
    'incident.corrected',
    'incident.corrected',
    'maintenance.corrected',
  ]);
  expect((await textsTo(world)).slice(mails)).toEqual([both, both]);
  expect((await textsTo(world)).join()).not.toContain('Secret');
});

test('status and severity are corrected without a message, and an edit that changes nothing is no revision', async () => {
  const world = await testTeam({ worker: false });
  const { db } = world.services;
  const { incident } = await world.open({ severity: 'MAJOR' });
  await world.update(incident, { severity: 'CRITICAL' });
  await world.update(incident);
  const edit = (input) =>
    world.attempt('incidentEdit', { incident, ...input }, 'incident { status severity } event { id }');

  expect(await edit({ status: 'MONITORING', severity: 'MINOR' })).toMatchObject({
    incident: { status: 'MONITORING', severity: 'MINOR' },
    event: null,
  });
  const updates = await db.incidentUpdate.findMany({ orderBy: { number: 'asc' } });
  expect(updates.map(({ status, severity }) => `${status} ${severity}`)).toEqual([
    'INVESTIGATING MAJOR',
    'INVESTIGATING MINOR',
    'MONITORING MINOR',
  ]);
  expect((await edit({ status: 'RESOLVED' })).userErrors).toMatchObject([{ code: 'NOT_ALLOWED' }]);
  expect((await edit({ title: 'Checkout fails', severity: 'MINOR', sendCorrection })).event).toBeNull();
  await world.mutate('incidentEditUpdate', { update: updates[0].id, body: updates[0].body });
  expect([await db.revision.count(), await db.event.count()]).toEqual([2, 3]);
  expect(await db.incidentUpdate.count({ where: { editedAt: { not: null } } })).toBe(0);
});

test("a postmortem's draft is neither public nor sent, and its date can be set", async () => {
  const world = await testTeam();
  await world.subscribe('reader@example.com');
  const { incident } = await world.open();
  const fields = 'incident { postmortem postmortemAt postmortemDraft } event { id }';
  expect(
    await world.mutate('incidentSavePostmortemDraft', { incident, body: 'Half a thought' }, fields),
  ).toEqual({
    incident: { postmortem: null, postmortemAt: null, postmortemDraft: 'Half a thought' },
    event: null,
  });
  await world.resolve(incident);
  await world.pass(DAY);
  for (const path of ['', '/api/v2/incidents.json']) {
    const { body } = await world.app.inject(`/status/shop${path}`);
    expect(body).toContain('Checkout fails');
    expect(body).not.toContain('Half a thought');
  }
  expect(JSON.stringify(await world.services.db.event.findMany())).not.toContain('Half a thought');

  const publish = (publishedAt) =>
    world.attempt('incidentPublishPostmortem', { incident, body: 'Done.', publishedAt }, fields);
  for (const impossible of ['2037-03-09T09:00:00Z', '2037-03-12T09:00:00Z'])
    expect((await publish(impossible)).userErrors).toMatchObject([{ code: 'INVALID' }]);
  const published = { postmortem: 'Done.', postmortemAt: '2037-03-10T12:00:00.000Z', postmortemDraft: null };
  expect((await publish(published.postmortemAt)).incident).toEqual(published);
  expect((await publish(null)).incident).toEqual(published);
});
