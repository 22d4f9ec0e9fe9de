import { expect, test } from 'vitest';
import { project } from '../../support/world.ts';
import { DAY, testTeam } from '../inbox/team.ts';

const linkIn = ({ text }: { text: string }) => /^Acknowledge: (\S+)$/m.exec(text)?.[1];

test("the team's messages lead to the console and ask for an answer, and subscribers' do neither", async () => {
  const world = await testTeam();
  const { mutate, mailsTo, quiet } = world;
  const [chat, hook] = [await world.receiver(), await world.webhook()];
  const settings = [
    { slack: { url: chat.url('/slack') } },
    { teams: { url: chat.url('/teams') } },
    { discord: { url: chat.url('/discord') } },
    { pagerDuty: { routingKey: 'key', eventsUrl: chat.url('/pager') } },
    { emailList: { addresses: ['list@example.com'] } },
  ];
  const destinations = [];
  for (const [index, own] of settings.entries())
    destinations.push(
      (await mutate('destinationCreate', { project, name: `D${index}`, ...own }, 'destination { id }'))
        .destination.id,
    );
  await mutate('routeCreate', { project, name: 'Team', destinations });
  await world.subscribe('reader@example.com');
  const posts = (path: string) =>
    chat.requests.filter((one) => one.path.startsWith(path)).map(({ json }) => JSON.stringify(json));

  const { incident } = await world.open();
  const { publicUrl } = world.services.settings;
  const page = `${publicUrl}/admin/shop/incidents/${incident}`;
  const [listed] = await mailsTo('list@example.com');
  expect(linkIn(listed)).toBe(`${page}/acknowledge`);
  expect(listed.html).toContain(`href="${page}/acknowledge"`);
  expect(listed.text).toContain(`View incident: ${page}\n`);
  for (const path of ['/slack', '/teams', '/discord'])
    expect(posts(path)[0]).toContain(`${page}/acknowledge`);
  expect(JSON.parse(posts('/pager')[0]).client_url).toBe(page);
  expect(hook.accepted[0].json.data.incident).toMatchObject({
    url: `${publicUrl}/status/shop/incidents/${incident}`,
    consoleUrl: page,
  });

  await mutate('destinationTest', { destination: destinations[0] });
  await mutate('incidentAcknowledge', { incident });
  await quiet();
  await mutate('componentSetStatus', { project, component: 'db', status: 'MAJOR_OUTAGE' });
  await mutate('incidentRetract', { incident, notify: true });
  const later = (await mailsTo('list@example.com')).slice(1);
  expect(later.map(linkIn)).toEqual([undefined, undefined, undefined]);
  expect(JSON.stringify([listed, later, chat.requests.map(({ json }) => json)])).not.toContain(
    '/status/shop',
  );
  await mutate('destinationTest', { destination: destinations[4] });
  const tested = await world.smtp.mailsTo('list@example.com').at(-1)!.parse();
  expect(tested.text).toContain(`${publicUrl}/admin/shop`);
  const toReader = await mailsTo('reader@example.com');
  expect(toReader.length).toBeGreaterThanOrEqual(2);
  expect(JSON.stringify(toReader)).not.toMatch(/\/admin|\/hooks\/ack/);
});

test("a member's own link asks first, names who pressed it, and lasts as long as their role", async () => {
  const world = await testTeam();
  const { app, gql, mutate, services } = world;
  const lead = await world.join('Lead', { batchMinutes: 0 });
  const backup = await world.join('Backup', { batchMinutes: 0 });
  const viewer = await world.join('Viewer', {}, 'VIEWER');
  const visit = (url: string | undefined, method: 'GET' | 'HEAD' | 'POST' = 'GET') =>
    app.inject({ method, url: new URL(url!).pathname });
  const takenBy = async (id: string) =>
    (await gql(`{ project(slug: "shop") { incident(id: "${id}") { acknowledgedBy } } }`)).project.incident
      .acknowledgedBy;
  const newest = async (member: typeof lead) => linkIn((await member.mails()).at(-1)!);

  const { incident } = await world.open({ title: 'Checkout <b>fails</b>' });
  const [own, other] = [await newest(lead), await newest(backup)];
  expect(await newest(viewer)).toBeUndefined();
  await backup.watch(incident);
  await visit(own, 'HEAD');
  const asked = await visit(own);
  expect(asked.body).toContain('Acknowledge this incident?');
  expect(asked.body).toContain('Checkout &#60;b&#62;fails');
  expect((await visit(`${own}x`, 'POST')).statusCode).toBe(404);
  expect(await takenBy(incident)).toBeNull();

  expect((await visit(own, 'POST')).body).toContain('You have acknowledged it');
  expect((await visit(other, 'POST')).body).toContain('Lead has acknowledged it');
  expect(await takenBy(incident)).toBe('Lead');
  expect(await services.db.auditEntry.findMany({ where: { action: 'incidentAcknowledge' } })).toMatchObject([
    { actorKind: 'MEMBER', actorId: lead.id },
  ]);
  expect(await newest(backup)).toBeUndefined();

  await world.resolve(incident);
  expect((await visit(other, 'POST')).body).toContain('This incident is resolved');
  await world.update(incident, { status: 'INVESTIGATING' });
  await services.db.membership.updateMany({ where: { memberId: backup.id }, data: { role: 'VIEWER' } });
  const refused = await visit(other, 'POST');
  expect([refused.statusCode, refused.body.includes('Checkout')]).toEqual([404, false]);
  await mutate('incidentRetract', { incident });
  await mutate('projectUpdate', { project, language: 'de' });
  expect((await visit(own, 'POST')).body).toContain('Diese Störung wurde zurückgezogen');
  expect(await takenBy(incident)).toBeNull();

  // Admins read the Mailbox, and must not find a colleague's link there.
  await mutate('projectSetRehearsal', { project, rehearsal: true });
  const rehearsed = await world.open();
  await world.quiet();
  const kept = await services.db.capturedMessage.findFirstOrThrow({ where: { address: lead.email } });
  expect(kept.text).toContain(`/admin/shop/incidents/${rehearsed.incident}/acknowledge`);
  expect(kept.text + kept.html).not.toContain('/hooks/ack/');
});

test("a responder's digest leads to the unacknowledged incidents, while it tells of one", async () => {
  const world = await testTeam();
  const lead = await world.join('Lead', { status: 'DIGEST' });
  const viewer = await world.join('Viewer', { status: 'DIGEST' }, 'VIEWER');
  const [taken, waiting] = [await world.open(), await world.open()];
  await world.mutate('incidentAcknowledge', { incident: taken.incident });
  await world.pass(DAY);
  await world.update(taken.incident);
  await world.pass(DAY);

  const list = `${world.services.settings.publicUrl}/admin/shop/incidents/acknowledge`;
  expect((await lead.mails()).map(linkIn)).toEqual([list, undefined]);
  expect((await viewer.mails()).map(linkIn)).toEqual([undefined, undefined]);
  const found = await lead.gql(
    `{ project(slug: "shop") { incidents(acknowledged: false) { nodes { id } } } }`,
  );
  expect(found.project.incidents.nodes).toEqual([{ id: waiting.incident }]);
});
