import { expect, test } from 'vitest';
import { addPager } from '../audience/routes/support.ts';
import { visitor } from '../graphql/public/visitor.ts';
import { listOf } from '../lists/support.ts';
import { works } from '../status/maintenance/works.ts';
import {
  formOf,
  pushBrowser,
  pushServiceStandIn,
  slackApiStandIn,
  twilioStandIn,
} from '../support/stand-ins.ts';
import { project } from '../support/world.ts';
import { retractionWorld } from './world.ts';

type World = Awaited<ReturnType<typeof retractionWorld>>;

/** Each of these adds a reader, and gives a function for what they got. */
async function bySms(world: World) {
  const account = { accountSid: `AC${'a'.repeat(32)}`, authToken: 'token', from: '+12025550100' };
  const twilio = await world.receiver(twilioStandIn(account.accountSid, account.authToken));
  const sms = { ...account, perSecond: 1000, apiUrl: twilio.url('') };
  await world.mutate('smsAccountUpdate', { project, sms });
  await world.subscribe({ phone: '+12025550101', topics: ['OPENED', 'RESOLVED', 'MAINTENANCE'] });
  return () => twilio.accepted.map((request) => formOf(request).Body);
}

async function byPush(world: World) {
  const input = { project, subject: 'mailto:ops@example.com' };
  const { push } = (await world.mutate('pushSetupUpdate', input, 'project { push { publicKey } }')).project;
  const service = await world.receiver(pushServiceStandIn(push.publicKey));
  const { keys, read } = pushBrowser();
  await visitor(world).mistakes('pushSubscribe', { endpoint: service.url('/browser'), ...keys });
  return () => service.accepted.map((request) => JSON.stringify(read(request)));
}

async function bySlack(world: World) {
  const api = await world.receiver(slackApiStandIn('xoxb-1'));
  const slackBot = { token: 'xoxb-1', channel: '#incidents', apiUrl: api.url('/api') };
  const input = { project, name: 'Slack', slackBot };
  const { destination } = await world.mutate('destinationCreate', input, 'destination { id }');
  await world.mutate('routeCreate', { project, name: 'Chat', destinations: [destination.id] });
  return () => api.accepted.map(({ path, body }) => `${path} ${body}`);
}

async function byStatuspageHook(world: World) {
  const hook = await world.receiver();
  const { userErrors } = await listOf(world).import(`webhook,${hook.url('/hook')},ops@example.com`);
  expect(userErrors).toEqual([]);
  return () => hook.accepted.map(({ json }) => json.incident);
}

test('SMS, push and Slack get a retraction without the text, and an impact is corrected where it was shown', async () => {
  const world = await retractionWorld();
  const [sms, push, slack] = [await bySms(world), await byPush(world), await bySlack(world)];
  await world.subscribe('reader@example.com');
  const { incident } = await world.open({ body: 'TEST please ignore' });
  await world.quiet();
  await world.retract(incident);
  await world.quiet();

  const [wrong, withdrawn] = [/TEST/, /^(?![^]*TEST)[^]*withdrawn/i].map((words) =>
    expect.stringMatching(words),
  );
  expect([sms(), push(), slack()]).toEqual([
    [wrong, withdrawn],
    [wrong, withdrawn],
    [wrong, withdrawn, withdrawn],
  ]);
  expect(slack()[1]).toMatch(/^\/api\/chat.update/);

  const window = { startsAt: '2090-01-01T10:00Z', endsAt: '2090-01-01T11:00Z' };
  const planned = { project, title: 'Upgrade', body: 'Soon.', impact: 'None.', ...window };
  const { maintenance } = await world.mutate('maintenanceSchedule', planned, 'maintenance { id }');
  await world.quiet();
  await world.mutate('maintenanceEdit', {
    maintenance: maintenance.id,
    impact: 'Read-only.',
    sendCorrection: true,
  });
  expect((await world.mailsTo('reader@example.com')).at(-1)!.text).toMatch(/Read-only[^]*None/);
  expect(slack().at(-1)).toContain('Read-only');
  for (const got of [sms, push]) expect(got().slice(2)).toEqual([expect.stringContaining('Soon.')]);

  const template = { project, eventType: 'maintenance.scheduled', medium: 'SMS', language: 'en' };
  await world.mutate('templateSave', { ...template, title: 'Planned', body: '{{ maintenance.impact }}' });
  const { id } = (await world.mutate('maintenanceSchedule', planned, 'maintenance { id }')).maintenance;
  await world.quiet();
  await world.mutate('templateReset', template);
  await world.mutate('maintenanceEdit', { maintenance: id, impact: 'Offline.', sendCorrection: true });
  await world.quiet();
  expect(sms().slice(3)).toEqual([expect.stringContaining('None.'), expect.stringContaining('Offline.')]);
  expect(push().slice(3)).toEqual([expect.stringContaining('Soon.')]);
});

test('webhooks and pagers follow a retraction, and putting it back', async () => {
  const world = await retractionWorld();
  const [hook, pager, mirror] = [await world.webhook(), await addPager(world), await byStatuspageHook(world)];
  async function states() {
    await world.quiet();
    const last = [hook.accepted.at(-1)!.json.data.incident.status, mirror().at(-1).status];
    return [...last, pager.actions().split(' ').at(-1)];
  }
  const [open, closed] = [
    ['investigating', 'investigating', 'trigger'],
    ['resolved', 'resolved', 'resolve'],
  ];

  const { incident } = await world.open();
  expect(await states()).toEqual(open);
  await world.retract(incident);
  expect(await states()).toEqual(closed);
  expect(mirror().at(-1).incident_updates).toMatchObject([
    { body: 'This was published in error, and has been withdrawn.' },
  ]);
  await world.mutate('incidentRestore', { incident });
  expect(await states()).toEqual(open);

  await world.resolve(incident);
  const reopening = await world.update(incident, { status: 'INVESTIGATING' });
  await world.quiet();
  await world.retractUpdate(reopening.event);
  expect(await states()).toEqual(closed);
  await world.mutate('incidentRestoreUpdate', { update: await world.updateOf(reopening.event) });
  expect(await states()).toEqual(open);
});

test('an end that a retraction stopped goes out when it is put back, and one that was sent does not', async () => {
  const world = await retractionWorld({ worker: false });
  const worker = await world.addWorker();
  const [hook, pager] = [await world.webhook(), await addPager(world, { eventTypes: ['incident.opened'] })];
  const { schedule, step } = works(world);
  const [{ incident }, { id }] = [await world.open(), await schedule()];
  await world.quiet();
  await worker.stop();

  await world.resolve(incident);
  await world.retract(incident);
  await world.mutate('incidentRestore', { incident });
  for (const name of ['Cancel', 'Retract', 'Restore']) await step(name, id);
  await world.addWorker();
  await world.quiet();
  expect(pager.actions()).toBe('trigger resolve');
  expect(hook.types().slice(2).sort()).toEqual(['incident.resolved', 'maintenance.cancelled']);

  await world.retract(incident, { notify: false });
  expect((await world.change('incidentRestore', { incident })).event).toBeUndefined();
});
