import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as OlderTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished, test } from 'vitest';
import { bounded, MAX_ANSWER_LENGTH } from '../../src/web/mcp/bounds.ts';
import { personalKey } from '../access/team.ts';
import { project, type TestWorld, testWorld } from '../support/world.ts';

const opening = { project, title: 'Checkout fails', body: 'We are looking.', severity: 'MAJOR' };
const changing = [
  'open_incident',
  'update_incident',
  'publish_incident',
  'resolve_incident',
  'update_mail_preferences',
];

/** An official client, over a real socket. */
async function agentOf(world: TestWorld, key: string, revision: 2025 | 2026 = 2026) {
  const url = new URL('/mcp', await world.listen());
  const options = { requestInit: { headers: { authorization: `Bearer ${key}` } } };
  const info = { name: 'test', version: '1' };
  const client =
    revision === 2025 ? new OlderClient(info) : new Client(info, { versionNegotiation: { mode: 'auto' } });
  await client.connect(
    new (revision === 2025 ? OlderTransport : StreamableHTTPClientTransport)(url, options),
  );
  onTestFinished(() => client.close());

  async function answerTo(name: string, given: object, isError: boolean) {
    const result = await client.callTool({ name, arguments: given });
    expect(!!result.isError, result.content[0].text).toBe(isError);
    return result.content[0].text as string;
  }
  const { tools } = await client.listTools();
  return {
    client,
    tools,
    offered: tools.map(({ name }) => name) as string[],
    call: async (name: string, given: object = {}) => JSON.parse(await answerTo(name, given, false)),
    refusal: (name: string, given: object = {}) => answerTo(name, given, true),
  };
}

test('an agent with a personal key takes an incident from its preview to its end', async () => {
  const world = await testWorld();
  await world.subscribe('reader@example.com');
  const hook = await world.webhook();
  const key = await personalKey(world, await world.memberOf(project, 'ADMIN', 'Lead'));
  const { client, tools, call, refusal } = await agentOf(world, key.token);
  expect(client.getNegotiatedProtocolVersion()).toMatch(/^2026-/);
  const writers = tools.filter(({ annotations }) => !annotations.readOnlyHint);
  expect(writers.map(({ name }) => name)).toEqual(changing);

  expect(await call('list_projects')).toMatchObject({
    key: { actsAs: 'Lead (key “Agent”)' },
    projects: [{ slug: project, role: 'ADMIN' }],
  });
  const routing = await call('test_routes', { project, type: 'incident.opened', severity: 'MAJOR' });
  expect(routing.destinations).toMatchObject([{ destination: { name: 'Hook' }, told: true }]);

  const open = { ...opening, components: [{ component: 'db', status: 'MAJOR_OUTAGE' }] };
  const preview = await call('preview_incident_change', { open });
  expect(JSON.stringify(preview.events[0].wordings)).toContain('We are looking.');
  const opened = await call('open_incident', { ...open, idempotencyKey: 'first' });
  const [incident, event] = [opened.incident.id, opened.events[0].id];
  expect(opened.outcome).toBe('DONE');
  expect((await call('open_incident', { ...open, idempotencyKey: 'first' })).incident.id).toBe(incident);
  const { sent } = await world.settled(event);

  const status = await call('get_status', { project });
  expect(status.openIncidents).toMatchObject([{ id: incident }]);
  expect(status.components.map(({ key }) => key)).toEqual(['db', 'api', 'web']);
  expect((await call('get_status', { project, search: 'We' })).components).toHaveLength(1);
  expect((await call('list_events', { project })).events[0]).toMatchObject({ id: event, progress: { sent } });
  const first = await call('list_deliveries', { project, event, state: 'SENT', limit: 1 });
  const rest = await call('list_deliveries', { project, event, state: 'SENT', cursor: first.nextCursor });
  expect([first.deliveries.length + rest.deliveries.length, rest.nextCursor]).toEqual([sent, null]);
  const why = await call('explain_delivery', { event, address: 'reader@example.com' });
  expect(why.answer.deliveries).toMatchObject([{ state: 'SENT' }]);

  const note = { incident, body: 'A bad disk.', internal: true, idempotencyKey: 'note' };
  expect(await refusal('update_incident', { ...note, intenal: true })).toContain('intenal');
  expect(await refusal('update_incident', { ...note, idempotencyKey: undefined })).toContain(
    'idempotencyKey',
  );
  expect(await refusal('open_incident', { ...opening, idempotencyKey: 'first' })).toContain('Use a new one');
  const misspelt = { ...opening, components: [{ component: 'apl', status: 'MAJOR_OUTAGE' }] };
  expect(await refusal('open_incident', { ...misspelt, idempotencyKey: 'second' })).toMatch(
    /^NOT_FOUND in components.0.component: .*"apl".*\nNothing was changed/,
  );
  expect(await refusal('list_incidents', { project, cursor: 'nonsense' })).toContain('cursor');
  expect(await refusal('get_incident', { project, incident: '1' })).toContain('list_incidents');
  expect(await refusal('preview_incident_change')).toContain('Give one of');

  await call('update_incident', note);
  const end = { incident, body: 'It is fixed.', idempotencyKey: 'end' };
  await Promise.all([call('resolve_incident', end), call('resolve_incident', end)]);
  const { updates } = (await call('get_incident', { project, incident })).incident;
  expect(updates.map(({ body, internal }) => [body, internal])).toEqual([
    ['It is fixed.', false],
    ['A bad disk.', true],
    ['We are looking.', false],
  ]);
  expect(updates[0].madeBy.name).toBe('Lead (key “Agent”)');
  expect((await call('list_incidents', { project, open: true })).incidents).toEqual([]);
  await expect.poll(() => hook.types()).toContain('incident.resolved');

  const hidden = await call('open_incident', { ...opening, internal: true, idempotencyKey: 'hidden' });
  expect(hidden.meaning).toContain('only the team is told');
  const publish = { incident: hidden.incident.id, title: 'Errors', body: 'We know.' };
  expect(JSON.stringify(await call('preview_incident_change', { publish }))).toContain('We know.');
  expect((await call('publish_incident', publish)).incident).toMatchObject({ internal: false });
  expect(await refusal('publish_incident', publish)).toContain('public already');

  await call('update_mail_preferences', { comment: 'OFF' });
  expect(await call('get_mail_preferences')).toMatchObject({ comment: 'OFF', assigned: 'IMMEDIATE' });
});

test('an agent that only proposes is told that its change waits, and reads what became of it', async () => {
  const world = await testWorld({ worker: false });
  const lead = await world.memberOf(project, 'RESPONDER', 'Lead');
  const key = await personalKey(world, lead, { proposesOnly: true });
  const { client, call } = await agentOf(world, key.token, 2025);
  expect(client.getInstructions()).toContain('only proposes');
  const { incident } = await world.open();

  const end = { incident, body: 'It is fixed.', idempotencyKey: 'end' };
  const early = await call('resolve_incident', end);
  expect(early).toMatchObject({ outcome: 'WAITING', meaning: expect.stringContaining('NOT PUBLISHED') });
  expect((await call('resolve_incident', end)).proposal.id).toBe(early.proposal.id);
  const note = { incident, body: 'A bad disk.', internal: true, idempotencyKey: 'note' };
  expect(await call('update_incident', note)).toMatchObject({
    outcome: 'DONE',
    incident: { resolvedAt: null },
  });

  await world.update(incident);
  const waiting = await call('list_proposals', { project, states: ['WAITING'] });
  expect(waiting.proposals).toMatchObject([{ overtaken: expect.any(String) }]);
  await call('withdraw_proposal', { proposal: early.proposal.id });
  expect((await call('resolve_incident', end)).outcome).toBe('WITHDRAWN');

  const { id: proposal } = (await call('resolve_incident', { ...end, idempotencyKey: 'again' })).proposal;
  const { version } = (
    await lead.gql(`{ project(slug: "shop") { proposal(id: "${proposal}") { version } } }`)
  ).project.proposal;
  await expect(key.mutate('proposalApprove', { proposal, version })).rejects.toThrow('FORBIDDEN');
  await lead.mutate('proposalApprove', { proposal, version });
  expect((await call('list_proposals', { project, proposal })).proposals).toMatchObject([
    {
      state: 'APPROVED',
      proposedBy: { name: 'Lead (key “Agent”)' },
      decidedBy: { name: 'Lead' },
      steps: [{ input: { body: 'It is fixed.' } }],
    },
  ]);
  expect((await call('update_mail_preferences', { paused: true, clearOptOuts: [project] })).paused).toBe(
    true,
  );
});

test('a key is offered what it can use and sees what its role may, with the older SDK too', async () => {
  const world = await testWorld();
  await world.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  await world.subscribe('reader@example.com');
  const { event } = await world.open();
  await world.settled(event);

  const key = await world.keyFor(project, 'VIEWER');
  const viewer = await agentOf(world, key, 2025);
  expect(viewer.offered.join()).not.toMatch(/open_|update_|resolve_|preview_|preferences/);
  expect((await viewer.call('list_incidents', { project })).incidents).toMatchObject([{ number: 1 }]);
  expect(await viewer.refusal('list_incidents', { project: 'blog' })).toContain('no such project');
  expect((await viewer.call('list_deliveries', { project })).deliveries).toMatchObject([{ address: null }]);
  expect(await viewer.refusal('explain_delivery', { event, address: 'reader@example.com' })).toContain(
    'admin',
  );

  const reader = await agentOf(world, await world.keyFor(project, 'ADMIN', true), 2025);
  expect(reader.offered).toEqual(expect.arrayContaining(['preview_incident_change']));
  expect(reader.offered.filter((name) => changing.includes(name))).toEqual([]);

  await world.memberOf('blog', 'RESPONDER', 'Lead');
  const lead = await world.memberOf(project, 'VIEWER', 'Lead');
  const elsewhere = await agentOf(world, (await personalKey(world, lead)).token, 2025);
  expect(await elsewhere.refusal('open_incident', { ...opening, idempotencyKey: 'k' })).toContain(
    'responder',
  );

  await world.mutate('hostnameSet', { project, hostname: 'status.shop.example' });
  const body = { jsonrpc: '2.0', id: 1, method: 'tools/list' };
  const post = (headers: object, payload: object | string = body) =>
    world.app.inject({
      method: 'POST',
      url: '/mcp',
      headers: {
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
        ...headers,
      },
      payload,
    });
  const keyed = { authorization: `Bearer ${key}` };
  const answers = await Promise.all([
    post(keyed),
    post({}),
    post({ authorization: 'Bearer wrong' }),
    post(lead.headers),
    post({ ...keyed, origin: 'https://other.example' }),
    post({ ...keyed, host: 'status.shop.example' }),
    post(keyed, '{'),
    world.app.inject({ url: '/mcp' }),
    world.app.inject({ url: '/mcp', headers: keyed }),
  ]);
  expect(answers.map(({ statusCode }) => statusCode)).toEqual([200, 401, 401, 401, 403, 404, 400, 401, 405]);
  expect(answers[0].headers['mcp-session-id']).toBeUndefined();
  expect(answers[1].headers['www-authenticate']).toBe('Bearer');
});

test('a large answer is cut to fit, says so, and keeps every entry of a page', () => {
  const components = Array.from({ length: 2000 }, (_, index) => ({ key: `component-${index}` }));
  const incidents = Array.from({ length: 50 }, (_, id) => ({ id, title: 'x'.repeat(2000), components }));
  const { text, value } = bounded({ incidents, nextCursor: 'next' });
  expect(text.length).toBeLessThanOrEqual(MAX_ANSWER_LENGTH);
  expect(value).toMatchObject({ shortened: expect.any(String), nextCursor: 'next' });
  expect(value.incidents).toHaveLength(50);
  expect(text).toMatch(/x… \(cut\).*… \(19\d\d more\)/);
});
