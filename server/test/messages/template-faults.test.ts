import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkTemplateFolder } from '../../src/messages/template-folder.ts';
import { DAY, testTeam } from '../audience/inbox/team.ts';
import { preview } from '../insight/questions.ts';
import { project, testWorld, type TestWorld } from '../support/world.ts';

const opened = { project, eventType: 'incident.opened', medium: 'MAIL', language: 'en' };
const BUILT_IN = '[Major] Shop: Checkout fails';

/** As a release that did not check the empty cases may have stored it. */
async function store({ services: { db } }: TestWorld, medium: string, title: string, body = '') {
  const { id: projectId } = await db.project.findUniqueOrThrow({ where: { slug: project } });
  const data = { projectId, eventType: 'incident.opened', language: 'en', medium, title, body };
  await db.messageTemplate.create({ data });
}

async function warnings({ gql }: TestWorld) {
  const all = (await gql(`{ project(slug: "${project}") { warnings { code message } } }`)).project.warnings;
  return all.filter(({ code }) => code === 'TEMPLATE_FAILING').map(({ message }) => message);
}

const subjectsTo = ({ smtp }: TestWorld, address: string) =>
  smtp.mailsTo(address).map((mail) => mail.header('subject'));
const notices = ({ services }: TestWorld) => services.db.event.count({ where: { type: 'delivery.trouble' } });

test.each([
  [
    'Down',
    'Sorry.\n{{ components[0].name }} has a problem.',
    /body of the mail template for incident.opened failed on line 2/,
  ],
  [
    '{{ incident.environment }}',
    '',
    /title of the mail template for incident.opened failed: it comes out empty/,
  ],
])(
  '%j with %j gives way to the built-in wording, and the admins are told once',
  async (title, body, cause) => {
    const world = await testTeam();
    const admin = await world.join('Admin', { status: 'OFF' }, 'ADMIN');
    await world.subscribe('reader@example.com', 'abroad@example.com');
    // Another zone is another rendering.
    const { id } = await world.services.db.subscriber.findFirstOrThrow();
    await world.services.db.subscriber.update({ where: { id }, data: { timeZone: 'Asia/Tokyo' } });
    await store(world, 'mail', title, body);
    const incidentOpen = { project, title: 'Checkout fails', body: 'Looking.', severity: 'MAJOR' };
    expect((await preview(world, { incidentOpen })).events[0].wordings).toMatchObject([
      { problem: expect.stringMatching(cause), message: { title: BUILT_IN } },
    ]);
    expect(await warnings(world)).toEqual([]);

    await world.settled((await world.open()).event);
    await world.settled((await world.open()).event);

    await expect
      .poll(() => subjectsTo(world, admin.email))
      .toEqual(['A template failed at Shop: incident.opened']);
    for (const reader of ['reader@example.com', 'abroad@example.com'])
      expect(subjectsTo(world, reader)).toEqual([BUILT_IN, BUILT_IN]);
    const { text } = await world.smtp.mailsTo(admin.email)[0].parse();
    expect(text).toMatch(cause);
    expect(text).toMatch(/went out in the default wording.*\/templates\/incident\.opened/s);
    expect(await notices(world)).toBe(1);
    expect(await warnings(world)).toEqual([expect.stringMatching(cause)]);

    await world.mutate('templateSave', { ...opened, title: 'Mended', body: '' });
    expect(await warnings(world)).toEqual([]);
  },
);

test("a chat template gives way to the folder's, and the folder's to the built-in one", async () => {
  const folder = await mkdtemp(join(tmpdir(), 'belfry-templates-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await mkdir(join(folder, 'incident'));
  await writeFile(join(folder, 'incident/mail.liquid'), '{{ components[0].name }} is down');
  await writeFile(join(folder, 'incident/chat.liquid'), 'From the folder');
  checkTemplateFolder(folder);

  const world = await testWorld({ env: { BELFRY_TEMPLATE_DIR: folder } });
  const chat = await world.receiver();
  const customHttp = { url: chat.url(), body: '"{{ title }}"' };
  const { destination } = await world.mutate(
    'destinationCreate',
    { project, name: 'Chat', customHttp },
    'destination { id }',
  );
  await world.mutate('routeCreate', { project, name: 'All', destinations: [destination.id] });
  await world.subscribe('reader@example.com');
  await store(world, 'chat', '{{ components[0].name }}');
  expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 2, failed: 0 });
  expect([chat.requests[0].json, ...subjectsTo(world, 'reader@example.com')]).toEqual([
    'From the folder',
    BUILT_IN,
  ]);
  expect(await warnings(world)).toEqual([
    expect.stringContaining('chat template'),
    expect.stringMatching(/mail template.*BELFRY_TEMPLATE_DIR/),
  ]);

  world.services.clock.advance(8 * DAY);
  expect(await warnings(world)).toEqual([]);
});

test('a filter that cuts an emoji in two loses no message', async () => {
  const world = await testWorld();
  await world.subscribe('reader@example.com');
  await world.mutate('templateSave', { ...opened, title: 'Down {{ incident.title | first }}', body: '' });
  await world.settled((await world.open({ title: '🔥 in the hall' })).event);
  expect(subjectsTo(world, 'reader@example.com')).toEqual(['Down']);
});
