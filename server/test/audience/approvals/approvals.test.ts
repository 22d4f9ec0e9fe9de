import { expect, test } from 'vitest';
import { tellApprovalNews } from '../../../src/audience/approvals/ask.ts';
import { forgetFormerContacts } from '../../../src/audience/approvals/forget.ts';
import { datedLink } from '../../../src/audience/subscribers/links.ts';
import { hexOf } from '../../../src/ledger/recipients.ts';
import { project, testWorld } from '../../support/world.ts';

const [ANN, BOB, CAT] = ['ann@acme.example', 'bob@acme.example', 'cat@acme.example'];

/** Maintenance on API, on Acme's WEB and on another customer's DB. */
async function approvalWorld(options = {}) {
  const world = await testWorld(options);
  const { services, mutate, gql, smtp, app } = world;
  const { db } = services;
  async function group(key: string, name: string, rules: object[]) {
    const data = { key, name, project: { connect: { slug: project } }, rules: { create: rules } };
    return (await db.customerGroup.create({ data })).id;
  }
  const acme = await group(
    'acme',
    'Acme',
    [ANN, BOB].map((value) => ({ kind: 'ADDRESS', value })),
  );
  const other = await group('other', 'Other', [{ kind: 'DOMAIN', value: 'other.example' }]);
  await db.component.updateMany({ where: { key: 'web' }, data: { onlyFor: [acme] } });
  await db.component.updateMany({ where: { key: 'db' }, data: { onlyFor: [other], name: 'Hidden cluster' } });

  async function schedule(components = ['api', 'web', 'db']) {
    const window = { startsAt: '2090-01-01T10:00:00Z', endsAt: '2090-01-01T11:00:00Z' };
    const input = { project, title: 'Upgrade', body: 'New disks.', components, ...window };
    return (await mutate('maintenanceSchedule', input, 'maintenance { id }')).maintenance.id as string;
  }
  const maintenance = await schedule();
  const request = { maintenance, customerGroup: 'acme' };

  async function mail(address: string, count: number) {
    const ofApproval = () =>
      smtp.mailsTo(address).filter((one) => /approval|Freigabe/i.test(one.header('subject')!));
    await expect.poll(() => ofApproval().length).toBe(count);
    return ofApproval().at(-1)!.parse();
  }
  const linkIn = (text: string) => /\/hooks\/approval\/\S+/.exec(text)![0];
  const fields = 'outcome open rehearsal contacts { address state verdict comment }';
  const query = `{ project(slug: "${project}") { maintenance(id: "${maintenance}") { possibleApprovers { key } approvals { ${fields} } } } }`;
  const read = async (ask = gql) => (await ask(query)).project.maintenance;

  return {
    ...world,
    db,
    acme,
    maintenance,
    request,
    schedule,
    mail,
    linkIn,
    read,
    ask: async () => (await mutate('maintenanceAskApproval', request, 'event { id }')).event?.id as string,
    link: async (address: string, count = 1) => linkIn((await mail(address, count)).text!),
    page: async (url: string) => (await app.inject(url)).body,
    post: (url: string, verdict: string, comment = '', round = '1') =>
      app.inject({
        method: 'POST',
        url,
        headers: { 'content-type': 'application/x-www-form-urlencoded' },
        body: new URLSearchParams({ verdict, comment, round }).toString(),
      }),
    async states() {
      const [{ outcome, contacts }] = (await read()).approvals;
      return [outcome, ...contacts.map(({ address, state }) => `${address} ${state}`).sort()];
    },
    list: (value: string) => db.customerRule.create({ data: { groupId: acme, kind: 'ADDRESS', value } }),
    unlist: (value: string) => db.customerRule.deleteMany({ where: { value } }),
    move: (day: string) =>
      mutate('maintenanceUpdate', {
        maintenance,
        startsAt: `2090-01-${day}T10:00:00Z`,
        endsAt: `2090-01-${day}T11:00:00Z`,
      }),
  };
}

test('contacts answer on a private page without signing in, and a move asks them again', async () => {
  const world = await approvalWorld();
  const { db, maintenance, mutate, mail, link, page, post, states, read } = world;
  await world.subscribe({ email: BOB, topics: ['OPENED'] });
  await db.subscriber.updateMany({ data: { language: 'de' } });
  await db.project.updateMany({ data: { access: 'PRIVATE' } });
  const responder = await world.memberOf(project, 'RESPONDER', 'Lead');
  expect((await read()).possibleApprovers).toEqual([{ key: 'acme' }]);
  await world.ask();

  const first = await mail(ANN, 1);
  expect(first.subject).toContain('[Approval needed] Shop: Upgrade');
  expect(first.text).toContain('API, WEB');
  expect((await mail(BOB, 1)).text).toContain('Shop bittet Acme um die Freigabe');
  const [ann, bob] = [await link(ANN), await link(BOB)];
  expect(await page(ann)).toContain('API, WEB');
  expect(await page(bob)).toContain('Widersprechen');
  expect(first.text! + first.html + (await page(ann))).not.toContain('Hidden');
  await page(`${ann}?verdict=APPROVED&round=1`);
  expect(await states()).toEqual(['UNANSWERED', `${ANN} WAITING`, `${BOB} WAITING`]);

  expect((await post(ann, 'APPROVED')).body).toContain('You have approved.');
  expect(await states()).toEqual(['APPROVED', `${ANN} APPROVED`, `${BOB} WAITING`]);
  const comment = '</textarea><b>Quarter end</b>';
  expect((await post(bob, 'OBJECTED', comment)).body).toContain('&#60;b&#62;Quarter end');
  await post(bob, 'OBJECTED', comment);
  expect(await states()).toEqual(['OBJECTED', `${ANN} APPROVED`, `${BOB} OBJECTED`]);
  expect((await read(responder.gql)).approvals[0].contacts).toContainEqual({
    address: null,
    state: 'OBJECTED',
    verdict: 'OBJECTED',
    comment,
  });
  await expect
    .poll(() => world.smtp.mailsTo(responder.email).map((one) => one.header('subject')))
    .toContain('[Objection] Shop: Acme objects to Upgrade');
  expect(await db.event.count({ where: { type: 'approval.objected' } })).toBe(1);
  const inbox = await responder.gql(
    '{ me { notifications(first: 1) { nodes { what title excerpt path } } } }',
  );
  expect(inbox.me.notifications.nodes).toEqual([
    { what: 'Objection', title: 'Upgrade', excerpt: 'Acme', path: `/shop/maintenance/${maintenance}` },
  ]);
  const audit = await db.auditEntry.findMany({ where: { actorKind: 'CONTACT' }, orderBy: { id: 'asc' } });
  expect(audit.map(({ action }) => action)).toEqual(['maintenanceApprove', 'maintenanceObject']);
  expect(await world.ask()).toBeUndefined();

  await world.move('05');
  expect(await states()).toEqual(['UNANSWERED', `${ANN} WAITING`, `${BOB} WAITING`]);
  expect((await mail(ANN, 2)).text).toContain('earlier answers no longer count');
  const stale = await post(ann, 'APPROVED', 'Fine by us');
  expect(stale.statusCode).toBe(400);
  expect(stale.body).toMatch(/The plan changed while this page was open.*Fine by us/s);
  expect((await post(ann, 'MAYBE', '', '2')).body).toContain('Please choose');
  expect((await post(ann, 'APPROVED', 'x'.repeat(2001), '2')).body).toContain('at most 2,000');
  await post(ann, 'OBJECTED', '', '2');
  await post(ann, 'APPROVED', '', '2');

  await mutate('maintenanceStart', { maintenance });
  expect((await post(ann, 'OBJECTED', '', '2')).body).toContain('can no longer be changed');
  expect(await states()).toEqual(['APPROVED', `${ANN} APPROVED`, `${BOB} WAITING`]);
  expect((await world.attempt('maintenanceAskApproval', world.request)).userErrors[0].message).toContain(
    'started',
  );
  expect((await world.app.inject(`${ann}x`)).statusCode).toBe(404);
});

test('a group is asked again when more of what it sees is affected, and only then', async () => {
  const { maintenance, mutate, ask, link, mail, post, states } = await approvalWorld();
  async function outcomeWith(...components: string[]) {
    await mutate('maintenanceUpdate', { maintenance, components });
    return (await states())[0];
  }
  await ask();
  const ann = await link(ANN);
  await post(ann, 'APPROVED');
  expect(await outcomeWith('api')).toBe('APPROVED');
  expect(await outcomeWith('api', 'db')).toBe('APPROVED');
  expect(await outcomeWith('api', 'web')).toBe('UNANSWERED');
  expect((await mail(ANN, 2)).text).toMatch(/no longer count.*API, WEB.*your organisation's contact/s);

  await post(ann, 'APPROVED', '', '2');
  expect(await outcomeWith('api')).toBe('APPROVED');
  expect(await outcomeWith()).toBe('UNANSWERED');
  await mail(ANN, 3);

  await post(ann, 'APPROVED', '', '3');
  expect(await outcomeWith('db')).toBe('APPROVED');
  expect(await outcomeWith('api')).toBe('UNANSWERED');
  await mail(ANN, 4);
});

test('"my data" holds their own answer, with the title for as long as they may see it', async () => {
  const world = await approvalWorld();
  const { db, maintenance, mutate, post, link } = world;
  await world.subscribe({ email: ANN, topics: ['OPENED'] });
  await world.ask();
  await post(await link(ANN), 'OBJECTED', 'Quarter end');
  await post(await link(BOB), 'APPROVED', 'Fine by Bob');

  const reader = await db.subscriber.findFirstOrThrow({ include: { recipient: true, project: true } });
  const { url, purpose, subject } = datedLink(
    world.services,
    reader.project,
    'my-data',
    hexOf(reader.recipient.fingerprint),
  )!;
  const myData = (body: string) =>
    world.app.inject({
      method: 'POST',
      url: url + world.services.vault.sign(purpose, subject),
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      body,
    });
  expect((await myData('')).body).toMatch(/You objected to maintenance.*Upgrade · Quarter end/s);

  await mutate('maintenanceUpdate', { maintenance, components: ['db'] });
  expect((await myData('format=json')).json().subscriptions[0].approvals).toEqual([
    { maintenance: null, verdict: 'OBJECTED', comment: 'Quarter end', answeredAt: expect.any(String) },
  ]);
});

test('a request follows withdrawal, retraction and cancellation', async () => {
  const world = await approvalWorld();
  const { maintenance, mutate, mail, page, post } = world;
  await world.ask();
  const ann = await world.link(ANN);
  await post(ann, 'APPROVED');

  await mutate('maintenanceWithdrawApproval', world.request);
  expect((await mail(ANN, 2)).text).toContain('It is still planned.');
  expect(await world.read()).toEqual({ approvals: [], possibleApprovers: [{ key: 'acme' }] });
  await world.ask();
  await mail(ANN, 3);
  expect((await world.states())[0]).toBe('UNANSWERED');

  await mutate('maintenanceRetract', { maintenance, notify: false });
  await tellApprovalNews(world.services);
  expect(await world.db.event.count({ where: { type: 'approval.withdrawn' } })).toBe(1);
  expect(await page(ann)).not.toContain('Upgrade');
  await mutate('maintenanceRestore', { maintenance });
  expect((await mail(ANN, 4)).subject).toContain('Approval needed');

  await mutate('maintenanceCancel', { maintenance });
  expect((await mail(ANN, 5)).text).toContain('will not take place');
  expect((await post(ann, 'APPROVED', '', '3')).body).toContain('will not take place');
  expect((await world.states())[0]).toBe('UNANSWERED');
});

test('who is a contact, and what they may see, is checked at asking, sending and answering', async () => {
  const world = await approvalWorld({ worker: false });
  const { db, attempt, request, post, states } = world;
  const refusal = async (input: object) =>
    (await attempt('maintenanceAskApproval', { ...request, ...input })).userErrors[0].message;
  expect(await refusal({ customerGroup: 'other' })).toContain('Other has no contact');
  expect(await refusal({ customerGroup: 'nobody' })).toContain('no customer group');
  expect(await refusal({ maintenance: await world.schedule(['db']) })).toContain('may not see');

  await world.list(CAT);
  const outdated = await world.ask();
  await world.move('05');
  const event = await world.ask();
  await world.unlist(BOB);
  await db.recipient.updateMany({ where: { address: CAT }, data: { suppression: 'COMPLAINT' } });
  await db.component.updateMany({ where: { key: 'web' }, data: { onlyFor: [crypto.randomUUID()] } });
  await world.addWorker();
  expect(await world.settled(outdated)).toMatchObject({ sent: 0, skipped: 3 });
  expect(await world.settled(event)).toMatchObject({ sent: 1, skipped: 2 });
  expect((await world.mail(ANN, 1)).text).toMatch(/Affected: API\s/);

  const ann = await world.link(ANN);
  await world.subscribe({ email: ANN, topics: ['OPENED'] });
  await post(ann, 'OBJECTED', 'Call Ann', '2');
  await world.mutate('subscriberUnsubscribe', { subscriber: (await world.subscribers())[0].id });
  expect(await db.approvalContact.count({ where: { comment: { not: '' } } })).toBe(0);
  await world.list('dan@acme.example');
  expect(await states()).toEqual([
    'OBJECTED',
    `${ANN} OBJECTED`,
    `${CAT} SUPPRESSED`,
    'dan@acme.example NOT_ASKED',
  ]);

  await world.unlist(ANN);
  expect((await post(ann, 'APPROVED', '', '2')).body).not.toContain('Upgrade');
  expect(await states()).toEqual([
    'UNANSWERED',
    `${CAT} SUPPRESSED`,
    'dan@acme.example NOT_ASKED',
    'null LEFT',
  ]);

  const stored = async () =>
    (await db.recipient.findMany({ where: { address: { not: null } } })).map(({ address }) => address);
  await forgetFormerContacts(world.services);
  expect(await stored()).toEqual([CAT]);
  await db.customerGroup.delete({ where: { id: world.acme } });
  await forgetFormerContacts(world.services);
  expect(await stored()).toEqual([]);
});

test("a rehearsal's links and answers end when the group is asked for real", async () => {
  const world = await approvalWorld();
  const { mutate, post } = world;
  await mutate('projectSetRehearsal', { project, rehearsal: true });
  expect(await world.settled(await world.ask())).toMatchObject({ captured: 2, sent: 0 });
  const captured = world.linkIn(
    (
      await world.db.capturedMessage.findFirstOrThrow({
        where: { address: ANN, subject: { contains: 'Approval' } },
      })
    ).text,
  );
  for (let count = 1; count <= 30; count++) await post(captured, 'APPROVED', String(count));
  expect((await post(captured, 'OBJECTED')).body).toContain('too often');
  expect((await world.read()).approvals).toMatchObject([{ rehearsal: true, outcome: 'APPROVED' }]);

  await mutate('projectSetRehearsal', { project, rehearsal: false });
  expect(await world.settled(await world.ask())).toMatchObject({ sent: 2 });
  expect((await world.read()).approvals).toMatchObject([{ rehearsal: false, outcome: 'UNANSWERED' }]);
  expect((await post(captured, 'APPROVED')).statusCode).toBe(404);
});
