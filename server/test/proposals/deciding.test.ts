import { expect, test } from 'vitest';
import { MAX_WAITING, pruneProposals } from '../../src/proposals/store.ts';
import { DAY } from '../audience/inbox/team.ts';
import { ADMIN_KEY } from '../support/api.ts';
import { project } from '../support/world.ts';
import { proposingWorld, READER } from './world.ts';

const messagesOf = ({ userErrors }) => userErrors.map(({ message }) => message).join(' ');

test('a proposal waits, is edited, and is published once in both names', async () => {
  const world = await proposingWorld();
  const { ada, agent, read } = world;
  const [bob, viewer] = [await world.join('Bob', { proposal: 'OFF' }), await world.join('Vi', {}, 'VIEWER')];
  const { incident } = await world.open();
  expect(await world.mailsTo(READER)).toHaveLength(1);

  const input = {
    incident,
    body: 'A bad deploy\u0000.',
    status: 'IDENTIFIED',
    rootCause: 'v42',
    idempotencyKey: 'k',
  };
  const answer = await agent.mutate('incidentUpdate', input, 'incident { id } events { id } proposal { id }');
  expect(answer).toMatchObject({ incident: null, events: [] });
  const proposal = answer.proposal.id;
  expect(await agent.propose('incidentUpdate', input)).toBe(proposal);
  expect((await agent.attempt('incidentUpdate', { ...input, body: 'Other.' })).userErrors[0].code).toBe(
    'TAKEN',
  );
  const first = await read(proposal);
  expect(first).toMatchObject({ state: 'WAITING', title: 'Update “Checkout fails”', overtaken: null });

  world.services.clock.advance(60_000);
  expect(await world.metric('proposals_waiting')).toBe(1);
  expect(await world.metric('oldest_proposal_seconds')).toBeGreaterThanOrEqual(60);

  const notice = (await ada.mails()).at(-1)!;
  expect(notice.subject).toBe('[Proposal] Shop: Update “Checkout fails”');
  for (const part of ['Triage proposes', 'A bad deploy.', first.url]) expect(notice.text).toContain(part);
  expect((await bob.inbox()).at(-1)).toMatchObject({ kind: 'PROPOSAL', path: `/shop/proposals/${proposal}` });
  expect(await bob.mails()).toHaveLength(1);
  expect(await viewer.inbox()).toHaveLength(1);

  const changes = [{ body: 'We found the cause.' }];
  const { audiencePreview } = await ada.gql(
    `query ($input: AudiencePreviewInput!) { audiencePreview(input: $input) {
      events { reach { audience count } wordings { message { text } } } } }`,
    { input: { proposalApprove: { proposal, changes } } },
  );
  expect(audiencePreview.events[0].reach).toContainEqual({ audience: 'SUBSCRIBER', count: 1 });
  expect(JSON.stringify(audiencePreview)).toContain('We found the cause.');

  const edit = (changes: unknown[]) =>
    bob.attempt('proposalEdit', { proposal, version: first.version, changes });
  for (const wrong of [{ body: '' }, { incident }, { colour: 'red' }, 'text'])
    expect((await edit([wrong])).userErrors, JSON.stringify(wrong)).toHaveLength(1);
  expect((await edit(changes)).userErrors).toEqual([]);
  expect(messagesOf(await world.approve(proposal, { version: first.version }))).toContain('Read it again');
  expect(await world.mailsTo(READER)).toHaveLength(1);

  const { version } = await read(proposal);
  const both = await Promise.all(
    [ada, bob].map((one) => one.attempt('proposalApprove', { proposal, version })),
  );
  expect(both.map(messagesOf).sort()).toEqual(['', 'This proposal has been approved already.']);
  const approver = both[0].userErrors.length === 0 ? 'Ada' : 'Bob';
  const mails = await world.mailsTo(READER);
  expect(mails).toHaveLength(2);
  expect(mails[1].text).toContain('We found the cause.');
  expect(JSON.stringify(mails)).not.toMatch(/Triage|bad deploy|v42/);
  expect(await read(proposal)).toMatchObject({
    state: 'APPROVED',
    originalSteps: [{ input: { body: 'A bad deploy.' } }],
    editedBy: { name: 'Bob' },
    decidedBy: { name: approver },
  });
  expect(await agent.propose('incidentUpdate', input)).toBe(proposal);
  expect((await ada.inbox()).find(({ kind }) => kind === 'PROPOSAL').read).toBe(true);

  const names = `${approver}, as proposed by Triage`;
  const stored = await world.services.db.incident.findUniqueOrThrow({
    where: { id: incident },
    include: { updates: { orderBy: { number: 'asc' } } },
  });
  expect(stored).toMatchObject({ rootCause: 'v42', updates: [{}, { madeBy: { actorName: names } }] });
  const exported = async (file: string) =>
    (
      await world.app.inject({
        url: `/exports/shop/${file}.csv`,
        headers: { authorization: `Bearer ${ADMIN_KEY}` },
      })
    ).body;
  expect(await exported('deliveries')).toContain(names);
  expect(await exported('audit-log')).toMatch(new RegExp(`proposalApprove.*${approver}.*Triage`));
  expect(await world.metric('proposals_waiting')).toBe(0);
});

test('an overtaken proposal, or one of a revoked key, says so and is not approved by accident', async () => {
  const world = await proposingWorld({ worker: false });
  const { ada, agent, read, approve } = world;
  const { incident } = await world.open();
  const update = (input: object) => agent.propose('incidentUpdate', { incident, body: 'News.', ...input });
  const why = async (id: string) => (await read(id)).overtaken;

  const watching = await update({ status: 'MONITORING' });
  const plain = await update({});
  const opening = await agent.propose('incidentOpen', {
    project,
    title: 'Slow',
    body: 'It is.',
    severity: 'MINOR',
  });
  const status = await agent.propose('componentSetStatus', {
    project,
    component: 'db',
    status: 'MAJOR_OUTAGE',
  });
  const { version } = await read(plain);
  await world.update(incident, { internal: true });
  expect(await read(plain)).toMatchObject({ overtaken: null, version });

  await world.mutate('incidentEdit', { incident, title: 'Payments fail' });
  expect(await why(plain)).toBe('The incident has been changed since.');
  await world.update(incident);
  expect(await why(plain)).toBe('The incident has had another update since.');
  expect(messagesOf(await approve(plain, { version, anyway: true }))).toContain('Read it again');
  await world.resolve(incident);
  expect(await why(plain)).toBe('The incident has been resolved since.');
  expect(messagesOf(await approve(watching))).toContain('would reopen it');
  expect(await why(await update({ status: 'IDENTIFIED' }))).toContain('would reopen it');
  expect(await world.services.db.incident.count({ where: { resolvedAt: null } })).toBe(0);
  expect((await approve(plain, { anyway: true })).userErrors).toEqual([]);

  await world.mutate('incidentRetract', { incident });
  expect(await why(watching)).toBe('The incident has been retracted.');
  expect(messagesOf(await approve(watching, { anyway: true }))).toContain('This incident is retracted');
  await ada.mutate('proposalReject', { proposal: watching, reason: 'It never happened.' });
  expect(await read(watching)).toMatchObject({
    state: 'REJECTED',
    reason: 'It never happened.',
    overtaken: null,
  });

  expect([await why(opening), await why(status)]).toEqual([null, null]);
  await world.open({ components: [{ component: 'db', status: 'PARTIAL_OUTAGE' }] });
  expect(await why(opening)).toContain('Another public incident');
  expect(await why(status)).toContain('The status of a component');

  await world.mutate('projectSetRehearsal', { project, rehearsal: true });
  const drill = await agent.propose('componentSetStatus', {
    project,
    component: 'web',
    status: 'MAJOR_OUTAGE',
  });
  await world.mutate('projectSetRehearsal', { project, rehearsal: false });
  expect(await why(drill)).toContain('rehearsal');

  const orphan = await agent.propose('componentSetStatus', {
    project,
    component: 'api',
    status: 'MAJOR_OUTAGE',
  });
  await world.mutate('apiKeyRevoke', { apiKey: agent.keyId });
  expect(await read(orphan)).toMatchObject({ keyRevoked: true, overtaken: null });
  expect(messagesOf(await approve(orphan))).toContain('no longer works');
});

test('waiting proposals are bounded, can be withdrawn by their proposer, and are pruned', async () => {
  const world = await proposingWorld({ worker: false });
  const { agent, services } = world;
  const other = await world.addAgent('Other');
  const input = (status: string) => ({ project, component: 'api', status });
  const proposal = await agent.propose('componentSetStatus', input('MAJOR_OUTAGE'));
  expect(await agent.propose('componentSetStatus', input('MAJOR_OUTAGE'))).toBe(proposal);
  const copy = (times: number) =>
    services.pool.query(
      `INSERT INTO "Proposal" (id, "projectId", title, steps, basis, "proposedBy", "keyHash", "createdAt")
       SELECT gen_random_uuid(), "projectId", title, '[]', basis, "proposedBy", "keyHash", "createdAt"
       FROM "Proposal", generate_series(1, ${times}) WHERE id = '${proposal}'`,
    );

  await copy(MAX_WAITING.perProposer - 1);
  expect(messagesOf(await agent.attempt('componentSetStatus', input('PARTIAL_OUTAGE')))).toContain(
    '25 of your',
  );
  expect(messagesOf(await other.attempt('proposalWithdraw', { proposal }))).toContain('Only whoever');
  await agent.mutate('proposalWithdraw', { proposal });
  await agent.propose('componentSetStatus', input('PARTIAL_OUTAGE'));
  await copy(MAX_WAITING.perProject - MAX_WAITING.perProposer);
  expect(messagesOf(await other.attempt('componentSetStatus', input('MAJOR_OUTAGE')))).toContain(
    '200 of this',
  );

  await pruneProposals(services);
  expect(await services.db.proposal.count()).toBe(MAX_WAITING.perProject + 1);
  services.clock.advance((services.settings.retentionDays + 1) * DAY);
  await pruneProposals(services);
  expect(await services.db.proposal.count()).toBe(0);
});

test('a member approves what their own key proposed, but only in person, and its promise is carried along', async () => {
  const world = await proposingWorld();
  const { ada } = world;
  const { incident } = await world.open();
  await world.mutate('projectUpdate', { project, language: 'de' });
  const { token } = await ada.mutate('personalKeyCreate', { name: 'Laptop', proposesOnly: true }, 'token');
  const key = world.as(token);
  const input = { incident, body: 'Soon.', nextUpdateBy: '2037-03-10T10:00:00.000Z' };
  const { id: proposal } = (await key.mutate('incidentUpdate', input, 'proposal { id }')).proposal;
  expect((await ada.inbox()).at(-1)).toMatchObject({ kind: 'PROPOSAL' });
  expect((await ada.mails()).at(-1)!.subject).toBe('[Vorschlag] Shop: „Checkout fails“ aktualisieren');

  const { version, keyRevoked } = await world.read(proposal);
  expect(keyRevoked).toBe(false);
  await expect(key.attempt('proposalApprove', { proposal, version })).rejects.toThrow('FORBIDDEN');
  await ada.mutate('proposalEdit', { proposal, version, changes: [{ body: 'Within the hour.' }] });
  expect((await world.approve(proposal)).userErrors).toEqual([]);
  expect(await world.services.db.incidentUpdate.findFirst({ where: { number: 2 } })).toMatchObject({
    body: 'Within the hour.',
    nextUpdateBy: new Date(input.nextUpdateBy),
    madeBy: { actorName: 'Ada, as proposed by Ada (key “Laptop”)' },
  });
});
