import { expect, test } from 'vitest';
import { mailOwnLink, ownData } from '../../src/audience/subscribers/own-data.ts';
import { pruneHistory } from '../../src/ledger/prune.ts';
import { DAY_MS } from '../../src/platform/time.ts';
import { addresses, project, type TestWorld, testWorld } from '../support/world.ts';

const TARGET = 'https://example.com/why?a=1&b=%C3%BC#end';
const [FIRST, SECOND] = addresses(2);

async function mailTo({ smtp }: TestWorld, address: string) {
  const { html = '', text = '' } = await smtp.mailsTo(address).at(-1)!.parse();
  const urls = (pattern: RegExp) =>
    [...html.matchAll(pattern)].map(([, url]) => url.replaceAll('&amp;', '&'));
  return { html, text, links: urls(/href="([^"]+)"/g), images: urls(/<img src="([^"]+)"/g) };
}

async function publish(world: TestWorld) {
  const opened = await world.open({ body: `Read [why](${TARGET}).` });
  await world.settled(opened.event);
  return opened;
}

async function rates({ gql }: TestWorld) {
  const query = `{ project(slug: "${project}") { statistics { total { tracked openRate clickRate } } } }`;
  return (await gql(query)).project.statistics.total;
}

test('by default no mail has a pixel or a rewritten link, and nothing is stored', async () => {
  const world = await testWorld();
  await world.subscribe(FIRST);
  await publish(world);
  const { images, links, html } = await mailTo(world, FIRST);
  expect(images).toEqual([]);
  expect(links).toContain(TARGET);
  expect(html).not.toContain('/hooks/click');
  expect(await world.services.db.engagement.count()).toBe(0);
  expect(await rates(world)).toEqual({ tracked: 0, openRate: null, clickRate: null });
});

test("only subscribers' shared links are tracked, each reader counts once, and leaving erases it", async () => {
  const world = await testWorld();
  const { app, services } = world;
  await world.mutate('trackingSet', { project, tracking: true });
  await world.subscribe(...addresses(4));
  const member = await world.memberOf(project, 'RESPONDER');
  expect((await member.attempt('trackingSet', { project, tracking: false })).userErrors).toHaveLength(1);
  await publish(world);

  const [first, second] = [await mailTo(world, FIRST), await mailTo(world, SECOND)];
  expect(first.links.map((link) => /\/hooks\/(\w+)/.exec(link)?.[1])).toEqual([
    'click',
    'click',
    'preferences',
    'unsubscribe',
  ]);
  expect(first.text).toContain(TARGET);
  expect((await mailTo(world, member.email)).html).not.toMatch(/hooks\/(open|click)/);

  for (const url of [first.images[0], first.links[0]]) await app.inject({ method: 'HEAD', url });
  await app.inject(`${first.images[0]}x`);
  expect(await rates(world)).toEqual({ tracked: 4, openRate: 0, clickRate: 0 });

  for (const url of [first.images[0], first.images[0]])
    expect((await app.inject(url)).headers['content-type']).toBe('image/gif');
  for (const url of [second.links[0], second.links[0]])
    expect((await app.inject(url)).headers.location).toBe(TARGET);
  expect(await rates(world)).toEqual({ tracked: 4, openRate: 0.5, clickRate: 0.25 });

  const subscriber = await services.db.subscriber.findFirstOrThrow({
    where: { recipient: { address: SECOND } },
    include: { recipient: true, project: true },
  });
  const { tracking } = await ownData(services, subscriber);
  expect(tracking?.readings.map(({ measure }) => measure)).toEqual(['OPENED', 'CLICKED']);

  await mailOwnLink(services, subscriber.project, 'my-data', SECOND);
  await expect.poll(() => world.smtp.mailsTo(SECOND)).toHaveLength(2);
  const oneTime = await mailTo(world, SECOND);
  expect(oneTime.html).not.toMatch(/hooks\/(open|click)/);
  expect((await app.inject({ method: 'POST', url: oneTime.links[0] })).body).toContain('Links clicked');

  await app.inject({ method: 'POST', url: second.links.at(-1) });
  expect((await app.inject(second.links[0])).headers.location).toBe(TARGET);
  expect(await services.db.engagement.count({ where: { id: subscriber.id } })).toBe(0);
  expect(await services.db.reading.count({ where: { subscriberId: subscriber.id } })).toBe(0);
});

test('a link leads only where its mail did, also after pruning and with tracking off', async () => {
  const world = await testWorld();
  const { app, services } = world;
  await world.mutate('trackingSet', { project, tracking: true });
  await world.subscribe(FIRST);
  const { incident, event } = await publish(world);
  const [link] = (await mailTo(world, FIRST)).links;
  const resolved = await world.resolve(incident);
  await world.settled(resolved.event);

  const elsewhere = Buffer.from('https://example.org/').toString('base64url');
  for (const url of [
    link.replace(/to=[^.]+/, `to=${elsewhere}`),
    link.replace(event, resolved.event),
    link.split('?')[0],
  ])
    expect((await app.inject(url)).statusCode).toBe(404);

  await services.db.project.updateMany({ data: { rehearsal: true } });
  await publish(world);
  expect((await services.db.capturedMessage.findFirstOrThrow()).html).not.toMatch(/hooks\/(open|click)/);

  await world.mutate('trackingSet', { project, tracking: false });
  await expect.poll(() => services.db.engagement.count()).toBe(0);
  services.clock.advance(2 * DAY_MS);
  await pruneHistory({ ...services, settings: { ...services.settings, retentionDays: 1 } });
  expect(await services.db.delivery.count({ where: { eventId: event } })).toBe(0);
  expect((await app.inject(link)).headers.location).toBe(TARGET);
  expect(await rates(world)).toEqual({ tracked: 2, openRate: 0, clickRate: 0 });
});

test('inactive is whoever was mailed over two years without opening, and only they are removed', async () => {
  const world = await testWorld();
  const { services } = world;
  await world.mutate('trackingSet', { project, tracking: true });
  // How many days ago each was first mailed, last mailed and last active.
  const people = {
    silent: [731, 0, null],
    lapsed: [1500, 0, 800],
    returning: [900, 0, null],
    reading: [1500, 0, 700],
    recent: [700, 0, null],
    unmailed: [1500, 1400, null],
  };
  await world.subscribe(...Object.keys(people).map((name) => `${name}@example.com`));
  await publish(world);
  for (const [name, ages] of Object.entries(people)) {
    const [firstMailedAt, lastMailedAt, lastActiveAt] = ages.map((age) =>
      age === null ? undefined : new Date(Date.now() - age * DAY_MS),
    );
    await services.db.engagement.updateMany({
      where: { subscriber: { recipient: { address: `${name}@example.com` } } },
      data: { firstMailedAt, lastMailedAt, lastActiveAt },
    });
  }
  await world.app.inject((await mailTo(world, 'returning@example.com')).images[0]);

  const query = `{ project(slug: "${project}") { inactiveSubscribers { nodes { subscriber { email } } } } }`;
  const { nodes } = (await world.gql(query)).project.inactiveSubscribers;
  expect(nodes.map(({ subscriber }) => subscriber.email).sort()).toEqual([
    'lapsed@example.com',
    'silent@example.com',
  ]);
  await expect((await world.memberOf(project, 'RESPONDER')).gql(query)).rejects.toThrow('admin role');

  expect(await world.mutate('inactiveSubscribersRemove', { project }, 'removing')).toEqual({ removing: 2 });
  await expect
    .poll(async () => (await world.subscribers()).map(({ email }) => email.split('@')[0]).sort())
    .toEqual(['reading', 'recent', 'returning', 'unmailed']);
});
