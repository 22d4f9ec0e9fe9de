import { assertObjectType, getNamedType } from 'graphql';
import { expect, test } from 'vitest';
import { createContext } from '../../src/graphql/context.ts';
import { treatmentOf } from '../../src/graphql/proposals/policy.ts';
import { schema } from '../../src/graphql/schema.ts';
import { proposable } from '../../src/proposals/title.ts';
import { project } from '../support/world.ts';
import { proposingWorld, READER } from './world.ts';

const mutations = Object.values(schema.getMutationType()!.getFields());

test('every mutation that can be proposed changes nothing until it is approved', async () => {
  const world = await proposingWorld({ worker: false });
  const { agent, services } = world;
  const tried = new Set<string>();

  async function goThrough(mutation: string, input: object) {
    const before = await world.allElse();
    const proposal = await agent.propose(mutation, input);
    expect(await world.allElse(), mutation).toEqual(before);
    expect((await world.approve(proposal)).userErrors, mutation).toEqual([]);
    expect(await world.allElse(), mutation).not.toEqual(before);
    tried.add(mutation);
    const { incident, maintenance } = await world.read(proposal);
    return (incident ?? maintenance)?.id as string;
  }

  await world.mutate('projectUpdate', { project, holdMinutes: 10 });
  const words = { title: 'Slow', body: 'It is.' };
  const incident = await goThrough('incidentOpen', { project, ...words, severity: 'MINOR' });
  await goThrough('incidentSendNow', { incident });
  services.clock.advance(600_000);
  await goThrough('incidentUpdate', { incident, body: 'Still.' });
  const { id: update } = await services.db.incidentUpdate.findFirstOrThrow({ where: { number: 2 } });
  await goThrough('incidentEdit', { incident, title: 'Very slow' });
  await goThrough('incidentEditUpdate', { update, body: 'Still slow.' });
  await goThrough('incidentEditUpdateTime', { update, at: '2037-03-10T09:08:00Z' });
  await goThrough('incidentRetractUpdate', { update });
  await world.resolve(incident);
  await goThrough('incidentPublishPostmortem', { incident, body: 'A full disk.' });
  await goThrough('incidentRetract', { incident });
  await goThrough('incidentPublish', { incident: (await world.open({ internal: true })).incident, ...words });

  const outage = { component: 'api', status: 'MAJOR_OUTAGE' };
  await goThrough('componentSetStatus', { project, ...outage });
  await goThrough('componentsSetStatus', { project, components: [{ ...outage, component: 'db' }] });

  const window = { startsAt: '2037-04-01T10:00Z', endsAt: '2037-04-01T11:00Z' };
  const maintenance = await goThrough('maintenanceSchedule', { project, ...words, ...window });
  const { id: maintenanceUpdate } = await services.db.maintenanceUpdate.findFirstOrThrow();
  await goThrough('maintenanceEditUpdate', { maintenanceUpdate, body: 'It will be.' });
  await goThrough('maintenanceEdit', { maintenance, title: 'Upgrade' });
  await goThrough('maintenanceUpdate', { maintenance, body: 'Soon.' });
  const copy = await goThrough('maintenanceDuplicate', { maintenance, startsAt: '2037-05-01T10:00Z' });
  await goThrough('maintenanceCancel', { maintenance: copy });
  for (const step of ['Start', 'Complete', 'Retract']) await goThrough(`maintenance${step}`, { maintenance });

  expect([...tried].sort()).toEqual(Object.keys(proposable).sort());
  for (const { name, type } of mutations.filter(({ name }) => treatmentOf(name) === 'proposed'))
    expect(assertObjectType(getNamedType(type)).getFields(), name).toHaveProperty('proposal');
});

test('all else is refused even with the admin role, and what stays with the team is done at once', async () => {
  const world = await proposingWorld();
  const { services, app } = world;
  const agent = await world.addAgent('Trusted', 'ADMIN');
  const { incident } = await world.open();
  await world.quiet();

  // The refusal comes before the input is read, so it needs none.
  const context = createContext(
    services,
    { member: null, everywhere: true, roles: new Map(), proposesOnly: true },
    null,
  );
  const refused = mutations.filter(({ name }) => treatmentOf(name) === 'refused');
  for (const { name, resolve } of refused)
    await expect(resolve!(undefined, {}, context, {} as never), name).rejects.toThrow('can only propose');
  expect(refused.map(({ name }) => name)).toEqual(
    expect.arrayContaining(
      `monitorReport monitorCreate alertSourceCreate customEventPublish deliveryResend eventResume mailTest
       destinationTest subscribersAdd apiKeyCreate memberInvite proposalApprove proposalEdit
       incidentAcknowledge incidentDraftSave incidentSavePostmortemDraft`.split(/\s+/),
    ),
  );
  for (const secret of ['mailbox { __typename }', 'bounceHooks { jsonUrl }']) {
    const { errors } = await agent.request(`{ project(slug: "shop") { ${secret} } }`);
    expect(errors[0].extensions.code).toBe('FORBIDDEN');
  }
  const headers = { authorization: `Bearer ${agent.token}`, 'content-type': 'text/csv' };
  const upload = await app.inject({ method: 'POST', url: '/lists/shop/imports', headers, body: 'email\n' });
  expect(upload.statusCode).toBe(403);

  const page = async () => (await app.inject('/status/shop/api/v2/summary.json')).json();
  const { components, incidents } = await page();
  const uptime = async () => (await app.inject('/status/shop/')).body.match(/[\d.]+\s?%/g);
  const uptimeBefore = await uptime();
  expect(uptimeBefore).not.toBeNull();
  async function atOnce(mutation: string, input: object) {
    const done = await agent.mutate(mutation, input, 'incident { id } proposal { id }');
    expect(done.proposal, mutation).toBeNull();
    return done.incident.id;
  }
  const outage = [{ component: 'api', status: 'MAJOR_OUTAGE' }];
  const opening = {
    project,
    title: 'Disk',
    body: 'Full.',
    severity: 'CRITICAL',
    internal: true,
    components: outage,
  };
  const internal = await atOnce('incidentOpen', opening);
  const news = {
    incident: internal,
    body: 'Fuller.',
    status: 'IDENTIFIED',
    notify: true,
    idempotencyKey: 'k',
  };
  await atOnce('incidentUpdate', news);
  const past = { incident: internal, startedAt: '2037-03-01T00:00:00Z', impacts: outage };
  await atOnce('incidentEdit', past);
  await atOnce('incidentUpdate', { incident, body: 'A note.', internal: true, summary: 'Disk.' });
  await agent.mutate('incidentComment', { incident, body: 'A comment.' });
  const sneaky = await agent.attempt('incidentUpdate', {
    incident,
    body: 'Hm.',
    internal: true,
    status: 'RESOLVED',
  });
  expect(sneaky.userErrors).toMatchObject([{ code: 'NOT_ALLOWED', field: ['status'] }]);
  const unknown = await agent.attempt('componentSetStatus', {
    project,
    component: 'no',
    status: 'MAJOR_OUTAGE',
  });
  expect(unknown.userErrors).toMatchObject([{ code: 'NOT_FOUND' }]);
  expect(await world.mailsTo(READER)).toHaveLength(1);
  expect(await page()).toMatchObject({ components, incidents });
  expect(await uptime()).toEqual(uptimeBefore);
  expect(await services.db.proposal.count()).toBe(0);

  // It cannot call off a page that nobody has answered.
  const pager = { project, name: 'Second line', emailList: { addresses: ['second@example.com'] } };
  const { destination } = await world.mutate('destinationCreate', pager, 'destination { id }');
  const route = { project, name: 'Unanswered', severities: ['CRITICAL'], waitSeconds: 600 };
  await world.mutate('routeCreate', { ...route, destinations: [destination.id] });
  const paging = await atOnce('incidentOpen', { ...opening, components: [] });
  const resolution = { incident: paging, body: 'Nothing.', status: 'RESOLVED' };
  await atOnce('incidentUpdate', { ...resolution, status: 'IDENTIFIED' });
  await agent.propose('incidentUpdate', resolution);
  await agent.propose('incidentEdit', { incident: paging, severity: 'MINOR' });
  await world.mutate('incidentAcknowledge', { incident: paging });
  await atOnce('incidentUpdate', resolution);

  // What goes public with the incident cannot be changed under a responder who has read the proposal.
  const publication = await agent.propose('incidentPublish', {
    incident: internal,
    title: 'Hm',
    body: 'Hm.',
  });
  const { version } = await world.read(publication);
  await atOnce('incidentEdit', { ...past, startedAt: '2036-03-01T00:00:00Z' });
  expect((await world.approve(publication, { version })).userErrors).toMatchObject([{ field: ['version'] }]);

  // A late retry of an internal update is still that update, though the incident is public by now.
  await world.mutate('incidentPublish', { incident: internal, title: 'Errors', body: 'We know.' });
  await atOnce('incidentUpdate', news);
  expect(await services.db.incidentUpdate.count({ where: { body: 'Fuller.' } })).toBe(1);
  await agent.propose('incidentUpdate', { ...news, idempotencyKey: 'another' });
});

test("a request to Statuspage's API becomes one proposal, with all its mutations", async () => {
  const world = await proposingWorld({ worker: false });
  const { db } = world.services;
  const headers = { authorization: `OAuth ${world.agent.token}` };
  const post = (path: string, body: object) =>
    world.app.inject({ method: 'POST', url: `/v1/pages/shop/${path}`, headers, body });
  const api = await db.component.findFirstOrThrow({ where: { key: 'api' } });
  const incident = {
    name: 'Blip',
    body: 'Over.',
    status: 'resolved',
    components: { [api.id]: 'partial_outage' },
  };

  const before = await world.allElse();
  const answer = await post('incidents', { incident });
  expect(answer.statusCode).toBe(202);
  const { proposal } = answer.json();
  expect((await post('incidents', { incident })).json().proposal).toEqual(proposal);
  expect((await post('incidents', { incident: { name: 'x'.repeat(5000) } })).statusCode).toBe(422);
  expect((await post('subscribers', { subscriber: { email: 'new@example.com' } })).statusCode).toBe(403);
  expect(await world.allElse()).toEqual(before);

  const { steps, title } = await world.read(proposal.id);
  expect(title).toBe('Open the incident “Blip”');
  expect(steps.map(({ mutation }) => mutation)).toEqual([
    'incidentOpen',
    'incidentUpdate',
    'componentsSetStatus',
  ]);
  expect((await world.approve(proposal.id)).userErrors).toEqual([]);
  expect(await db.incident.findMany()).toMatchObject([{ number: 1, title: 'Blip', status: 'RESOLVED' }]);
  expect(await db.component.findUnique({ where: { id: api.id } })).toMatchObject({
    status: 'PARTIAL_OUTAGE',
  });
});
