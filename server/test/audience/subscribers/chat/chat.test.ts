import { expect, test } from 'vitest';
import { checkWebhookHealth } from '../../../../src/audience/subscribers/endpoints/health.ts';
import { preview } from '../../../insight/questions.ts';
import { listOf } from '../../../lists/support.ts';
import { discordStandIn, slackWebhookStandIn, teamsStandIn } from '../../../support/stand-ins.ts';
import { project } from '../../../support/world.ts';
import { DAY, visitorWorld } from '../visitor.ts';

const contact = 'ops@example.com';
const settings = { allowChat: true, ipLimit: 1000, addressLimit: 1000 };
const SECRET = 'a-secret-token';

test('each service gets public events by its filters, and its URL is kept secret', async () => {
  const world = await visitorWorld(settings);
  const list = listOf(world);
  const [slack, teams, discord] = await Promise.all(
    [slackWebhookStandIn, teamsStandIn, discordStandIn].map(world.receiver),
  );
  const path = `/hook?sig=${SECRET}`;
  await world.signUp(contact, { service: 'SLACK', url: slack.url(path), components: ['api'] });
  const link = await world.link(contact, 'confirm');
  const pages = [(await world.get(link)).body, (await world.post(link)).body];
  await world.ask('chat', { service: 'teams', url: teams.url(path), email: contact });
  await world.post(await world.link(contact, 'confirm'));
  await world.subscribe({ discord: discord.url(path), contact });

  await world.settled((await world.open({ title: 'Private', internal: true })).event);
  const elsewhere = await world.open({
    title: 'Elsewhere',
    components: [{ component: 'web', status: 'MAJOR_OUTAGE' }],
  });
  await world.settled(elsewhere.event);
  const { events } = await preview(world, {
    incidentOpen: { project, title: 'Soon', body: 'A draft.', severity: 'MAJOR' },
  });
  const rooms = events[0].reach.filter(({ audience }) => audience === 'SUBSCRIBER');
  expect(rooms.map(({ channel, count }) => `${channel} ${count}`).sort()).toEqual([
    'subscriberDiscord 1',
    'subscriberSlack 1',
    'subscriberTeams 1',
  ]);

  const { incident, event } = await world.open();
  await world.settled(event);
  const { updates } = await list.ofProject(`incident(id: "${incident}") { updates { id } }`);
  const correction = { update: updates[0].id, body: 'We were looking elsewhere.', sendCorrection: true };
  await world.settled((await world.change('incidentEditUpdate', correction)).event);
  for (const { accepted } of [slack, teams, discord])
    expect(accepted.at(-1)!.body).toContain('looking elsewhere');
  await world.settled((await world.change('incidentRetract', { incident, notify: true })).event);
  const heard = [slack, teams, discord].map(({ accepted }) =>
    accepted.map(({ body }) => /Private|Elsewhere|Checkout fails/.exec(body)?.[0]),
  );
  // Its opening, the correction and the retraction.
  const told = Array(3).fill('Checkout fails');
  expect(heard).toEqual([told, ['Elsewhere', ...told], ['Elsewhere', ...told]]);

  const why = `query ($input: WhyInput!) { why(input: $input) { answer { outcome } } }`;
  const outcomeAt = async (address: string) =>
    (await world.gql(why, { input: { event: elsewhere.event, address } })).why.answer.outcome;
  expect([await outcomeAt(slack.url(path)), await outcomeAt(teams.url(path))]).toEqual(['LEFT_OUT', 'SENT']);

  expect(await world.tablesHolding(SECRET)).toEqual([]);
  expect(JSON.stringify([pages, await list.people(), await list.export()])).not.toContain(SECRET);

  // An opt-out erases the room and its contact, and no admin brings it back.
  for (const { id } of await world.subscribers())
    await world.mutate('subscriberUnsubscribe', { subscriber: id });
  expect(await world.tablesHolding(contact)).toEqual([]);
  expect(await world.subscribe({ slack: slack.url(path), contact })).toMatchObject({ added: 0 });
});

test('the contact hears of a room that is gone or keeps failing, and can give a new URL', async () => {
  const world = await visitorWorld(settings);
  const archived = await world.receiver(() => ({ status: 410, body: 'channel_is_archived' }));
  await world.join(contact, { service: 'SLACK', url: archived.url('/old') });
  await world.settled((await world.open()).event);
  await world.quiet();
  expect((await world.lastMail(contact)).text).toContain('Slack says that your webhook no longer exists');

  let isDown = false;
  const room = await world.receiver((request) => (isDown ? 503 : slackWebhookStandIn(request)));
  const moved = await world.submit(await world.link(contact, 'preferences'), {
    url: room.url(`/${SECRET}`),
    action: 'url',
  });
  expect((await world.get(moved.headers.location!)).body).not.toContain(SECRET);
  // Saving the filters leaves the URL alone.
  expect((await world.submit(moved.headers.location!, { minSeverity: 'MINOR' })).statusCode).toBe(303);
  expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 1 });

  isDown = true;
  await world.tried((await world.open()).event);
  world.services.clock.advance(8 * DAY);
  await checkWebhookHealth(world.services);
  await world.quiet();
  expect((await world.lastMail(contact)).text).toContain('have not reached your Slack channel');
});

test('chat sign-up is off at first, and takes only public URLs of the chosen service', async () => {
  const world = await visitorWorld({}, { BELFRY_ALLOW_PRIVATE_SUBSCRIBER_TARGETS: '' });
  const own = await world.receiver();
  const mistake = async (url: string) => (await world.signUp(contact, { service: 'SLACK', url })).userErrors;
  expect(await mistake(own.url('/'))).toEqual([{ code: 'NOT_ALLOWED', field: ['project'] }]);
  await world.configure(settings);
  for (const url of [
    own.url('/'),
    own.url('/').replace('http:', 'https:'),
    'https://discord.com/api/webhooks/1/x',
  ])
    expect(await mistake(url)).toEqual([{ code: 'INVALID', field: ['url'] }]);
  const subscribers = [{ teams: own.url('/') }];
  expect((await world.attempt('subscribersAdd', { project, subscribers })).userErrors).toMatchObject([
    { field: ['subscribers', '0', 'teams'] },
  ]);
  expect((await world.ask('chat', { service: 'irc', url: own.url('/'), email: contact })).statusCode).toBe(
    400,
  );
});
