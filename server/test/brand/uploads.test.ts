import { expect, onTestFinished, test } from 'vitest';
import { pruneUploads } from '../../src/brand/store.ts';
import { withImageUrls } from '../../src/messages/images.ts';
import { excerpt } from '../../src/messages/prose.ts';
import { render } from '../../src/messages/render.ts';
import { editionsOf } from '../../src/page/editions/editions.ts';
import { DAY_MS } from '../../src/platform/time.ts';
import { publicUploads } from '../../src/status/uploads/public.ts';
import { testShop } from '../status/shop.ts';
import { project, testWorld } from '../support/world.ts';
import { canvas, postImage, upload } from './pictures.ts';

test("responders upload, the project's members look, and nobody else does either", async () => {
  const shop = await testShop();
  await shop.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  const file = await canvas('red').png().toBuffer();
  const keys = [
    await shop.keyFor(project, 'RESPONDER'),
    await shop.keyFor(project, 'VIEWER'),
    await shop.keyFor(project, 'ADMIN', true),
    await shop.keyFor('blog', 'ADMIN'),
    'wrong',
  ];
  const posts = await Promise.all(keys.map((key) => postImage(shop, file, 'text', key)));
  expect(posts.map(({ statusCode }) => statusCode)).toEqual([201, 404, 403, 404, 401]);

  const { name } = posts[0].json();
  const get = (slug: string, key: string) =>
    shop.app.inject({ url: `/uploads/${slug}/${name}`, headers: { authorization: `Bearer ${key}` } });
  const gets = await Promise.all([...keys.map((key) => get(project, key)), get('blog', keys[3])]);
  expect(gets.map(({ statusCode }) => statusCode)).toEqual([200, 200, 200, 404, 401, 404]);
  expect(gets[0].headers['content-type']).toBe('image/png');

  expect((await postImage(shop, file)).json().name).toBe(name);
  expect((await postImage(shop, Buffer.alloc(11e6))).json().error).toBe('Use an image of at most 10 MB.');
  expect((await postImage(shop, Buffer.from('words'))).json().error).toContain('not an image');
  expect((await postImage(shop, file, 'banner')).json().error).toBe('Use logo, favicon, or text.');
  expect(await shop.services.db.upload.count()).toBe(1);
});

test('an image is public only while public text shows it, and is deleted once nothing has used it for a week', async () => {
  const shop = await testShop();
  const { db, clock } = shop.services;
  const colors = ['red', 'green', 'blue', 'black', 'white', 'pink', 'gold', 'navy', 'teal', 'gray', 'lime'];
  const images = await Promise.all(colors.map((color) => upload(shop, color)));
  const [update, postmortem, maintenance, logo, note, internal, detail, draft, retracted, unused, proposed] =
    images;

  const incident = await shop.open({ body: update.markdown, rootCause: detail.markdown });
  await shop.update(incident, { body: note.markdown, internal: true });
  await shop.update(incident, { status: 'RESOLVED' });
  await shop.mutate('incidentPublishPostmortem', { incident, body: postmortem.markdown });
  await shop.open({ body: internal.markdown, internal: true });
  await db.incident.update({
    where: { id: await shop.open({ body: retracted.markdown }) },
    data: { retractedAt: clock.now() },
  });
  await shop.mutate('incidentDraftSave', { project, name: 'Failover', body: draft.markdown });
  const account = { project, name: 'Agent', role: 'RESPONDER', proposesOnly: true };
  const { token } = await shop.mutate('serviceAccountCreate', account, 'token');
  await shop.as(token).mutate('incidentUpdate', { incident, body: proposed.markdown });
  const window = { startsAt: '2099-01-01T00:00Z', endsAt: '2099-01-01T01:00Z' };
  await shop.mutate('maintenanceSchedule', { project, title: 'Move', body: maintenance.markdown, ...window });
  await shop.mutate('brandUpdate', { project, logo: logo.name });

  const namesOf = (some: { name: string }[]) => some.map(({ name }) => name).sort();
  const { id } = await db.project.findFirstOrThrow();
  expect((await publicUploads(db, id)).sort()).toEqual(namesOf([update, postmortem, maintenance, logo]));

  const keptAfter = async (days: number) => {
    clock.advance(days * DAY_MS);
    await pruneUploads(shop.services);
    return namesOf(await db.upload.findMany());
  };
  expect(await keptAfter(6)).toEqual(namesOf(images));
  expect(await keptAfter(2)).toEqual(namesOf(images.filter((image) => image !== unused)));
});

test('a replaced logo stays for the mail that shows it, until the logo is removed', async () => {
  const shop = await testShop();
  const logos = await Promise.all(['red', 'green', 'blue'].map((color) => upload(shop, color, 'logo')));
  const answers = () =>
    Promise.all(logos.map(async ({ path }) => (await shop.app.inject(`/status/shop/${path}`)).statusCode));

  for (const { name } of logos) await shop.mutate('brandUpdate', { project, logo: name });
  await shop.mutate('brandUpdate', { project, accent: '#0a6b4f' });
  shop.services.clock.advance(8 * DAY_MS);
  await pruneUploads(shop.services);
  await expect.poll(answers).toEqual([200, 200, 200]);

  const keeper = editionsOf(shop.services).keepCurrent();
  onTestFinished(() => keeper.stop());
  await shop.mutate('brandUpdate', { project, logo: null });
  await expect.poll(answers).toEqual([404, 404, 404]);
});

test("mail shows an update's image, chat links to it, and a text message names it", async () => {
  const world = await testWorld();
  const { hooksUrl } = world.services.settings;
  const hook = await world.webhook();
  await world.subscribe('reader@example.com');
  const [chart, secret] = [await upload(world, 'red'), await upload(world, 'blue')];
  const elsewhere = `https://example.com/${chart.path}`;
  const { incident, event } = await world.open({
    body: `Errors:\n\n${chart.markdown}\n\n![Spy](${elsewhere})`,
  });
  await world.settled(event);

  const url = `${hooksUrl}/status/shop/${chart.path}`;
  const { html, text } = await world.smtp.mailsTo('reader@example.com')[0].parse();
  expect(html!.match(/<img[^>]*>/g)).toEqual([
    expect.stringContaining(`src="${url}" alt="Chart in red" width="300"`),
  ]);
  expect(text).toContain(`Chart in red (${url})`);

  const stored = await world.services.db.event.findUniqueOrThrow({ where: { id: event } });
  const { view } = await withImageUrls(world.services, stored.publicView, { isPublic: true });
  const textIn = (medium) =>
    render({ type: stored.type, view, medium, language: 'en', timeZone: 'UTC', why: 'subscriber' }).text;
  expect(textIn('chat')).toContain(`Chart in red (${url})`);
  for (const medium of ['sms', 'push']) expect(textIn(medium)).toBe('Errors:\n\n[Chart in red]\n\n[Spy]');
  expect(excerpt(`See ${chart.markdown}`).text).toBe('See [Chart in red]');

  await world.settled((await world.update(incident, { body: secret.markdown, internal: true })).event);
  const [signed] = /\/hooks\/team\/[^)]+/.exec(hook.accepted[1].json.data.incident.update.body)!;
  expect(signed).toContain(secret.name);
  expect((await world.app.inject(signed)).headers).toMatchObject({
    'content-type': 'image/png',
    'cross-origin-resource-policy': 'cross-origin',
  });
  expect((await world.app.inject(signed.replace(secret.name, chart.name))).statusCode).toBe(404);
});
