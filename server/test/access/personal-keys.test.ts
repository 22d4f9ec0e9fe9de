import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/platform/time.ts';
import { mutation } from '../support/api.ts';
import { project, testWorld } from '../support/world.ts';
import { codesOf, enter, invitationToken, join, PASSWORD, personalKey, rolesOf } from './team.ts';

const incident = { project, title: 'Checkout fails', body: 'Looking.', severity: 'MAJOR' };

test('a personal key acts as its member through every door, for as long as they may', async () => {
  const world = await testWorld({ worker: false });
  const { clock, db } = world.services;
  await world.ownerCookie();
  const lead = await world.memberOf(project, 'ADMIN', 'Lead');
  const key = await personalKey(world, lead);
  const named = 'Lead (key “Agent”)';

  const opened = await key.mutate('incidentOpen', incident, 'incident { madeBy { kind id name } }');
  expect(opened.incident.madeBy).toEqual({ kind: 'MEMBER', id: lead.id, name: named });
  const byRest = await world.app.inject({
    method: 'POST',
    url: `/v1/pages/${project}/components`,
    headers: { authorization: `OAuth ${key.token}` },
    body: { component: { name: 'Search' } },
  });
  expect(byRest.statusCode).toBe(201);
  const entries = await db.auditEntry.findMany({ where: { actorId: lead.id }, orderBy: { id: 'asc' } });
  expect(entries.map(({ action, actorName }) => [action, actorName]).slice(0, 2)).toEqual([
    ['personalKeyCreate', 'Lead'],
    ['componentCreate', named],
  ]);
  const { personalKeys } = await lead.gql('{ personalKeys { hint lastUsedAt } }');
  expect(personalKeys).toEqual([{ hint: key.token.slice(-4), lastUsedAt: expect.any(String) }]);

  const reader = await personalKey(world, lead, { readOnly: true });
  expect(await rolesOf(reader)).toEqual({ shop: 'ADMIN' });
  for (const query of [mutation('incidentOpen'), `{ project(slug: "shop") { bounceHooks { jsonUrl } } }`])
    expect((await reader.request(query, { input: incident })).errors[0].message).toBe(
      'This key is read-only.',
    );

  await world.mutate('memberSetRole', { project, member: lead.id, role: 'VIEWER' });
  expect(codesOf(await key.attempt('incidentOpen', incident))).toEqual(['NOT_FOUND']);

  // Only its member can revoke it, which also closes its socket.
  const socket = await world.socket(key.token);
  const closed = new Promise((resolve) => socket.on('closed', resolve));
  const unread = socket.iterate({ query: 'subscription { unreadNotifications }' });
  expect((await unread.next()).value.errors).toBeUndefined();
  await (await world.memberOf(project, 'ADMIN')).mutate('personalKeyRevoke', { personalKey: key.id });
  expect(await rolesOf(key)).toEqual({ shop: 'VIEWER' });
  await lead.mutate('personalKeyRevoke', { personalKey: key.id });
  expect(await closed).toMatchObject({ code: 4403 });
  expect(await rolesOf(key)).toBeNull();

  const brief = await personalKey(world, lead, { expiresAt: new Date(clock.now().getTime() + DAY_MS) });
  expect(await rolesOf(brief)).not.toBeNull();
  clock.advance(DAY_MS);
  expect(await rolesOf(brief)).toBeNull();

  await world.mutate('memberDeactivate', { member: lead.id });
  await world.mutate('memberReactivate', { member: lead.id });
  expect(await rolesOf(reader)).toBeNull();
});

test("a personal key gives no other way in, even the owner's, and ends with the password", async () => {
  const world = await testWorld({ worker: false });
  const key = await personalKey(world, world.as(await world.ownerCookie()));
  const colleague = await join(world, project, 'colleague@example.com');
  const script = { project, name: 'Script', role: 'ADMIN' };
  const { serviceAccount } = await world.mutate('serviceAccountCreate', script, 'serviceAccount { id }');
  const proof = { password: PASSWORD, code: '123456' };
  const check = { heartbeat: { periodSeconds: 3600 } };
  await key.mutate('monitorCreate', { project, key: 'plain', name: 'Plain' });

  for (const [name, input] of Object.entries({
    personalKeyCreate: { name: 'Heir' },
    personalKeyRevoke: { personalKey: key.id },
    passwordChange: { password: PASSWORD, newPassword: PASSWORD },
    profileUpdate: { name: 'Someone else' },
    oneTimeCodesEnable: { ...proof, secret: 'A'.repeat(32) },
    oneTimeCodesDisable: proof,
    recoveryCodesReplace: proof,
    sessionEnd: { session: 'any' },
    serviceAccountCreate: script,
    alertSourceCreate: { project, name: 'Mine', kind: 'ALERTMANAGER' },
    alertSourceRotate: { alertSource: 'any' },
    monitorCreate: { project, key: 'backup', name: 'Backup', check },
    monitorUpdate: { project, monitor: 'plain', check },
    monitorHeartbeatRotate: { project, monitor: 'plain' },
    apiKeyCreate: { serviceAccount: serviceAccount.id },
    memberInvite: { project, email: 'friend@example.com', role: 'ADMIN' },
    memberSetRole: { project, member: colleague.id, role: 'ADMIN' },
    memberReactivate: { member: colleague.id },
    invitationAccept: { token: await invitationToken(world, project, 'invited@example.com') },
    signOnRuleCreate: { project, claim: 'email', value: 'friend@example.com', role: 'ADMIN' },
    signInPolicySet: { codesRequired: false },
  })) {
    const { errors } = await key.request(mutation(name), { input });
    expect.soft(errors?.[0].extensions.code, name).toBe('FORBIDDEN');
  }
  expect(await world.services.db.probe.count()).toBe(0);
  for (const query of ['{ account { sessions { id } } }', '{ personalKeys { id } }'])
    expect((await key.request(query)).errors[0].extensions.code).toBe('FORBIDDEN');

  const own = await personalKey(world, colleague);
  const change = { password: PASSWORD, newPassword: 'another long password' };
  expect((await enter(world, 'passwordChange', change, colleague.headers)).codes).toEqual([]);
  expect(await rolesOf(own)).toBeNull();
});

test('a member reads and changes their mail preferences by REST', async () => {
  const world = await testWorld({ worker: false });
  const lead = await world.memberOf(project, 'VIEWER', 'Lead');
  const bearer = (key: string) => ({ authorization: `Bearer ${key}` });
  const own = bearer((await personalKey(world, lead)).token);
  async function call(headers: Record<string, string>, body?: object) {
    const method = body ? 'PATCH' : 'GET';
    const response = await world.app.inject({ method, url: '/api/v1/me/email-notifications', headers, body });
    return { status: response.statusCode, body: response.json() };
  }
  await world.services.pool.query(
    `INSERT INTO "MailOptOut" SELECT "memberId", "projectId", 'STATUS' FROM "Membership"`,
  );

  const { body: before } = await call(own);
  expect(before).toMatchObject({ comment: 'IMMEDIATE', optOuts: [{ project, kinds: ['STATUS'] }] });
  const changed = { ...before, comment: 'DIGEST', timeZone: 'Europe/Berlin' };
  expect(await call(own, changed)).toEqual({ status: 200, body: changed });
  expect((await lead.gql('{ me { mailPreferences { comment } } }')).me.mailPreferences.comment).toBe(
    'DIGEST',
  );

  for (const [mistake, words] of [
    [{ digestHour: 24 }, 'digestHour'],
    [{ comment: 'SOMETIMES' }, 'SOMETIMES'],
    [{ coment: 'OFF' }, 'coment'],
  ] as const) {
    const { status, body } = await call(own, { paused: true, ...mistake });
    expect([status, body.error]).toEqual([422, expect.stringContaining(words)]);
  }
  expect((await call(own, { paused: true, clearOptOuts: ['other'] })).status).toBe(403);
  const patch = { ...own, 'content-type': 'application/merge-patch+json' };
  expect((await call(patch, { clearOptOuts: [project] })).body).toEqual({ ...changed, optOuts: [] });

  const reader = bearer((await personalKey(world, lead, { readOnly: true })).token);
  const script = bearer(await world.keyFor(project, 'ADMIN'));
  const answers = [
    call(reader),
    call(reader, {}),
    call(script),
    call(script, {}),
    call(lead.headers),
    call({}),
  ];
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([200, 403, 403, 403, 401, 401]);
});
