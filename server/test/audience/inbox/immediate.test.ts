import { expect, test } from 'vitest';
import { preview, why } from '../../insight/questions.ts';
import { gate, project } from '../../support/world.ts';
import { DAY, MINUTE, testTeam } from './team.ts';
import { allKinds } from '../../../src/audience/inbox/links.ts';

test('the first mail goes at once, and 5 updates at once on 2 workers make one mail in the same thread', async () => {
  const world = await testTeam();
  await world.addWorker();
  const lead = await world.join('Lead');
  const { incident } = await world.open();
  expect(await lead.mails()).toHaveLength(1);

  await Promise.all([1, 2, 3, 4, 5].map((step) => world.update(incident, { body: `Step ${step}` })));
  await world.pass(MINUTE);
  expect(await lead.mails()).toHaveLength(1);
  await world.pass(MINUTE);

  const [first, batch, ...more] = await lead.mails();
  const written = await world.services.db.incidentUpdate.findMany({ orderBy: { number: 'asc' }, skip: 1 });
  expect(more).toEqual([]);
  expect(batch.text).toContain('5 updates');
  expect(batch.text.match(/Step \d/g)).toEqual(written.map(({ body }) => body));
  expect([first.subject, batch.subject]).toEqual(Array(2).fill('Shop #1: Checkout fails'));
  expect(batch.references).toContain(first.messageId);

  await world.pass(3 * MINUTE);
  await world.resolve(incident);
  expect(await lead.mails()).toHaveLength(3);
});

test('a mail says who did what and why, with the start of a comment, and takes along what waited for the digest', async () => {
  const world = await testTeam();
  const [lead, writer] = [
    await world.join('Lead', { status: 'DIGEST', timeZone: 'Asia/Tokyo' }),
    await world.join('Writer'),
  ];
  const { incident } = await world.open();
  await writer.comment(
    incident,
    `@Lead **now** \`a<b\` [log](https://example.com/log) <i>x</i>\n# no heading\n${'word '.repeat(200)}END`,
  );

  await expect.poll(lead.mails).toHaveLength(1);
  await world.pass(DAY);
  const [{ text, html }, ...more] = await lead.mails();
  expect(more).toEqual([]);
  for (const part of [
    'We are looking.',
    'You were mentioned · Writer',
    '18:00',
    'Investigating',
    '# no heading',
    'someone at Shop mentioned you',
    `/admin/shop/incidents/${incident}`,
    '/admin/account',
  ])
    expect(text).toContain(part);
  expect(html).toMatch(
    /<strong>now<\/strong> <code[^>]*>a&lt;b<\/code> <a [^>]*example.com\/log[^>]*>log<\/a> &lt;i&gt;/,
  );
  expect(text).not.toContain('END');
});

test('consent is asked again just before sending, for a batch and for a digest', async () => {
  const world = await testTeam();
  const writer = await world.join('Writer', { paused: true });
  const leavers = {
    Removed: (member) => world.mutate('memberRemove', { project, member: member.id }),
    Deactivated: (member) => world.mutate('memberDeactivate', { member: member.id }),
    Paused: (member) => member.prefer({ paused: true }),
    Off: (member) => member.prefer({ status: 'OFF' }),
  };
  const leaving = [];
  for (const status of ['IMMEDIATE', 'DIGEST'])
    for (const [name, leave] of Object.entries(leavers))
      leaving.push({ member: await world.join(`${name} ${status}`, { status }), leave });
  const choosy = await world.join('Choosy');

  const { incident } = await world.open();
  await writer.comment(incident, '@Choosy, a word.');
  await world.update(incident, { body: 'Routine news.' });
  await world.quiet();
  const before = world.smtp.mails.length;
  for (const { member, leave } of leaving) await leave(member);
  await choosy.prefer({ status: 'OFF' });
  await world.pass(DAY);

  expect(world.smtp.mails.slice(before).map(({ to }) => to)).toEqual([choosy.email]);
  const { text } = (await choosy.mails())[1];
  expect(text).toContain('a word');
  expect(text).not.toContain('Routine news');

  await writer.prefer({ paused: false });
  await world.pass(DAY);
  expect(await writer.mails()).toEqual([]);
  expect(await writer.inbox()).toHaveLength(2);
});

test('no comment is lost to a slow mail server, or to newer mail from a list at the same address', async () => {
  const world = await testTeam();
  const [lead, writer] = [
    await world.join('Lead', { batchMinutes: 0 }),
    await world.join('Writer', { paused: true }),
  ];
  const { open, opened } = gate();
  world.smtp.script.data = () => opened;
  const { incident } = await world.open();
  for (const word of ['first', 'second']) await writer.comment(incident, `@Lead the ${word} remark`);
  await expect.poll(() => world.services.db.delivery.count()).toBe(3);
  open();
  expect((await lead.mails()).flatMap(({ text }) => text.match(/\w+ remark/g) ?? [])).toEqual([
    'first remark',
    'second remark',
  ]);

  await lead.prefer({ batchMinutes: 2 });
  await world.update(incident);
  await writer.comment(incident, '@Lead the third remark');
  await world.quiet();
  const list = { project, name: 'List', emailList: { addresses: [lead.email] } };
  const { destination } = await world.mutate('destinationCreate', list, 'destination { id }');
  await world.mutate('routeCreate', { project, name: 'All', destinations: [destination.id] });
  await world.update(incident, { status: 'MONITORING' });
  await world.pass(2 * MINUTE);
  const mails = await lead.mails();
  expect(mails).toHaveLength(6);
  expect(mails[5].text).toMatch(/Monitoring[^]*third remark/);
});

test("a mail's link asks first, turns off the kinds that it held, and offers to turn off all, in its project alone", async () => {
  const world = await testTeam();
  const [lead, writer] = [
    await world.join('Lead', { comment: 'DIGEST', trouble: 'DIGEST' }),
    await world.join('Writer'),
  ];
  const turnedOff = async () =>
    (await lead.gql('{ me { mailOptOuts { kinds } } }')).me.mailOptOuts.flatMap(({ kinds }) => kinds);
  const post = (url, payload = 'List-Unsubscribe=One-Click') =>
    world.app.inject({
      method: 'POST',
      url,
      payload,
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
    });
  const { incident } = await world.open();
  await world.quiet();
  await writer.act('incidentAssign', { incident, assignee: lead.id });
  await writer.comment(incident, '@Lead');
  await world.pass(2 * MINUTE);
  await writer.comment(incident, 'For the digest.');
  await world.pass(DAY);
  const [, batch, digest] = await lead.mails();

  await world.app.inject({ method: 'HEAD', url: batch.unsubscribe });
  expect((await world.app.inject(batch.unsubscribe)).body).toMatch(
    /Mentions of you[^]*Turn off all from Shop/,
  );
  expect((await post(batch.unsubscribe.replace('ASSIGNED', 'STATUS'))).statusCode).toBe(404);
  expect(await turnedOff()).toEqual([]);

  for (const url of [batch.unsubscribe, batch.unsubscribe]) expect((await post(url)).statusCode).toBe(200);
  expect(await turnedOff()).toEqual(['ASSIGNED', 'MENTIONED']);
  await post(digest.unsubscribe);
  expect(await turnedOff()).toEqual(['ASSIGNED', 'MENTIONED', 'COMMENT', 'TROUBLE']);
  await post(digest.unsubscribe, 'pause=yes');
  expect(await turnedOff()).toHaveLength(allKinds.length);

  const { userErrors } = await lead.attempt('mailPreferencesUpdate', {
    digestHour: 24,
    timeZone: 'Mars/Base',
    batchMinutes: -1,
  });
  expect(userErrors.map(({ field }) => field[0])).toEqual(['batchMinutes', 'digestHour', 'timeZone']);
});

test('becoming a watcher, with that kind off, does not cost a member the end of what they heard begin', async () => {
  const world = await testTeam();
  const lead = await world.join('Lead', { watched: 'OFF', batchMinutes: 0 });
  const { incident } = await world.open();
  await world.quiet();
  await lead.comment(incident, 'I am on it.');
  await world.update(incident);
  await world.resolve(incident);

  const [, end, ...more] = await lead.mails();
  expect(end.text).toContain('Resolved');
  expect(more).toEqual([]);
  expect(end.unsubscribe).toContain('_STATUS.');
});

test("a member who also subscribes, or is a component's extra address, gets one mail when a held incident escalates", async () => {
  const world = await testTeam();
  await world.services.db.project.updateMany({ data: { holdMinutes: 10 } });
  const [both, copied] = [
    await world.join('Both', { batchMinutes: 0 }),
    await world.join('Copied', { batchMinutes: 0 }),
  ];
  const off = await world.join('Off', { batchMinutes: 0 });
  await world.subscribe(both.email, off.email);
  await world.mutate('componentSetNotifications', { project, component: 'api', extraAddress: copied.email });
  const counts = async () =>
    Promise.all([both, copied, off].map(async ({ mails }) => (await mails()).length));

  const { incident } = await world.open({
    severity: 'MINOR',
    components: [{ component: 'api', status: 'PARTIAL_OUTAGE' }],
  });
  expect(await counts()).toEqual([1, 1, 1]);
  await off.prefer({ status: 'OFF' });
  const escalation = { incident, body: 'It is worse.', severity: 'CRITICAL' };
  expect((await preview(world, { incidentUpdate: escalation })).events).toMatchObject([
    { reach: [{ audience: 'MEMBER', count: 2 }] },
    { reach: [{ audience: 'SUBSCRIBER', count: 1 }], leftOut: [{ rule: 'KNEW_ALREADY', count: 1 }] },
  ]);
  await world.update(incident, escalation);
  expect(await counts()).toEqual([2, 2, 2]);

  const { id } = await world.services.db.event.findFirstOrThrow({ where: { reach: 'SUBSCRIBERS' } });
  for (const { email: address } of [both, copied])
    expect((await why(world, id, { address })).findings.map(({ rule }) => rule)).toEqual(
      Array(2).fill('KNEW_ALREADY'),
    );

  // Having heard as a member, they are owed the end as a subscriber.
  await both.prefer({ status: 'OFF' });
  await world.resolve(incident);
  expect(await counts()).toEqual([3, 3, 3]);
});
