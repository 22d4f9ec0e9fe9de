import { expect, test } from 'vitest';
import { mailPerson } from '../../src/audience/personal.ts';
import { projectView } from '../../src/events/project-view.ts';
import { renderFor } from '../../src/messages/project-templates.ts';
import { sampleRequest } from '../../src/messages/sample.ts';
import { type TestApi, testApi } from '../support/api.ts';
import { project, testWorld } from '../support/world.ts';

const opened = { project, eventType: 'incident.opened', medium: 'MAIL', language: 'en' };
const wording = {
  title: 'Trouble at {{ siteName }}',
  body: 'Hello {{ recipientName }}: {{ incident.title }}',
};

type Caller = Pick<TestApi, 'gql'>;

async function inUse({ gql }: Caller, input: object = opened) {
  const query = 'query ($input: TemplateKeyInput!) { template(input: $input) { title body edited } }';
  return (await gql(query, { input })).template;
}

async function preview({ gql }: Caller, changes: object) {
  const query = `query ($input: TemplatePreviewInput!) {
    templatePreview(input: $input) { message { title text html segments } userErrors { code field message } }
  }`;
  return (await gql(query, { input: { ...opened, ...wording, ...changes } })).templatePreview;
}

async function mediaByType({ gql }: Caller) {
  const query = `{ project(slug: "${project}") { messageTypes { type media { medium on editedLanguages } } } }`;
  return Object.fromEntries((await gql(query)).project.messageTypes.map(({ type, media }) => [type, media]));
}

async function apiWithProject() {
  const api = await testApi();
  await api.mutate('projectCreate', { slug: project, name: 'Shop' });
  const row = await api.services.db.project.findUniqueOrThrow({ where: { slug: project } });
  await api.services.db.customEventType.create({
    data: { projectId: row.id, type: 'deploy', description: 'A deploy.' },
  });
  return { ...api, row };
}

test('an edit is used from then on, but a retry keeps the words of its first attempt', async () => {
  const world = await testWorld();
  await world.subscribe({ email: 'reader@example.com', name: 'Reader' });
  await world.mutate('templateSave', { ...opened, ...wording });
  world.smtp.script.recipient = () => '450 4.2.0 Try later';
  const first = await world.open();
  await world.tried(first.event);

  await world.mutate('templateSave', { ...opened, title: 'Newer words', body: '' });
  world.smtp.script = {};
  await expect.poll(() => world.skipWaits().then(() => world.smtp.mails.length)).toBe(1);
  await world.settled((await world.open()).event);
  await world.mutate('templateReset', opened);
  await world.settled((await world.open()).event);

  const mails = await Promise.all(world.smtp.mails.map((mail) => mail.parse()));
  expect(mails.map(({ subject }) => subject)).toEqual([
    'Trouble at Shop',
    'Newer words',
    '[Major] Shop: Checkout fails',
  ]);
  expect(mails[0].text).toContain('Hello Reader: Checkout fails');
  for (const { text } of mails) expect(text).toMatch(/Unsubscribe: http\S+/);
});

test('a channel that is switched off for a type is quiet for that type alone', async () => {
  const world = await testWorld();
  const hook = await world.webhook();
  await world.subscribe('reader@example.com');
  const flip = (medium: string, on: boolean) =>
    world.mutate('messageSwitchUpdate', { project, eventType: 'incident.opened', medium, on });
  const sent = () => [world.smtp.mails.length, hook.types()];

  await Promise.all([flip('MAIL', false), flip('CHAT', false)]);
  const { incident, event } = await world.open();
  await world.settled(event);
  expect(sent()).toEqual([0, []]);

  await flip('MAIL', true);
  await world.settled((await world.open()).event);
  expect(sent()).toEqual([1, []]);

  await world.settled((await world.update(incident)).event);
  expect(world.smtp.mails).toHaveLength(2);
});

test('a reworded confirmation still has its link, and only where Belfry puts it', async () => {
  const { services, smtp, mutate, settled } = await testWorld();
  const type = 'subscription.confirmation';
  await mutate('templateSave', {
    ...opened,
    eventType: type,
    title: 'Join',
    body: 'https://example.org/?t=',
  });
  const row = await services.db.project.findUniqueOrThrow({ where: { slug: project } });
  const link = { url: 'https://example.com/confirm/', purpose: 'confirm', subject: '1' };
  const event = await services.db.$transaction((tx) =>
    mailPerson(services, tx, row, { type, address: 'new@example.com', link }),
  );
  await settled(event.id);

  const { html } = await smtp.mails[0].parse();
  expect([...html!.matchAll(/href="(.*?)"/g)].map(([, href]) => href)).toEqual([
    'https://example.org/?t=',
    link.url + services.vault.sign('confirm', '1'),
  ]);
});

test("a reader gets their own language, edited or not, and otherwise the project's", async () => {
  const { services, mutate, row } = await apiWithProject();
  const sample = sampleRequest({
    type: 'incident.opened',
    medium: 'mail',
    project: projectView(services.settings, row),
  });
  const titles = () =>
    Promise.all(
      ['en-US', 'de-AT', 'fr'].map(
        async (language) => (await renderFor(services, { ...sample, language })).title,
      ),
    );
  const german = '[Schwer] Shop (API): Elevated API errors';

  await mutate('templateSave', { ...opened, title: 'Edited', body: '' });
  expect(await titles()).toEqual(['Edited', german, 'Edited']);
  await services.db.project.update({ where: { id: row.id }, data: { language: 'de' } });
  expect(await titles()).toEqual(['Edited', german, german]);
  await mutate('templateSave', { ...opened, language: 'de', title: 'Geändert', body: '' });
  expect(await titles()).toEqual(['Edited', 'Geändert', 'Geändert']);
});

test('what cannot be saved or switched is refused at its field, and changes nothing', async () => {
  const api = await apiWithProject();
  const before = await mediaByType(api);
  expect(before.deploy.map(({ on }) => on)).toEqual([true, true, true, true]);
  expect(before['subscription.confirmation']).toEqual([{ medium: 'MAIL', on: true, editedLanguages: [] }]);
  expect(Object.keys(before)).not.toContain('incident.commented');

  const saving: [object, string, string][] = [
    [{ body: '\r\n\r\n{% if false %}{{ nope }}{% endif %}' }, 'body', 'Line 3: unknown variable: nope'],
    [{ title: '{% if siteName %}' }, 'title', 'Line 1: tag {% if siteName %} not closed'],
    [
      { body: 'Sorry.\n{{ components[0].name }} has a problem.' },
      'body',
      'for an incident without components',
    ],
    [{ title: '{{ incident.environment }}' }, 'title', 'it comes out empty for subscribers'],
    [{ eventType: 'incident.acknowledged', title: '{{ actor }}', body: '' }, 'title', 'it comes out empty'],
    [
      { eventType: 'maintenance.updated', title: '{{ update.body }}', body: '' },
      'title',
      'it comes out empty',
    ],
    [{ eventType: 'report.published', body: '{{ components.first.name }}' }, 'body', 'without components'],
    [{ title: ' ' }, 'title', 'cannot be empty'],
    [{ body: 'x'.repeat(20_001) }, 'body', 'at most 20,000'],
    [{ language: 'fr' }, 'language', 'en, de'],
    [{ eventType: 'incident.opend' }, 'eventType', 'incident.opened'],
    [{ eventType: 'member.password_reset' }, 'eventType', 'Use one of'],
    [{ eventType: 'subscription.confirmation', medium: 'SMS' }, 'medium', 'only ever sent as mail'],
  ];
  for (const [changes, field, words] of saving) {
    const userErrors = [expect.objectContaining({ field: [field], message: expect.stringContaining(words) })];
    expect(await api.attempt('templateSave', { ...opened, ...wording, ...changes })).toEqual({ userErrors });
    expect(await preview(api, changes)).toEqual({ message: null, userErrors });
  }
  for (const [medium, on] of [
    ['MAIL', false],
    ['CHAT', true],
  ]) {
    const input = { project, eventType: 'subscription.confirmation', medium, on };
    expect((await api.attempt('messageSwitchUpdate', input)).userErrors).toMatchObject([
      { code: 'NOT_ALLOWED' },
    ]);
  }
  expect(await mediaByType(api)).toEqual(before);
});

test('a preview shows each channel as its reader would get it', async () => {
  const api = await apiWithProject();
  const shown = async (changes: object) => (await preview(api, changes)).message;

  expect((await shown({})).html).toMatch(/Hello Reader: Elevated API errors.*Unsubscribe/s);
  expect((await shown({ body: '{{ incident.impact }}' })).text).toContain('one request in five');
  expect((await shown({ body: '{{ incident.impact }}', forSubscribers: true })).text).not.toContain(
    'one request',
  );
  expect(await shown({ medium: 'SMS', body: 'Down.' })).toMatchObject({
    text: expect.stringMatching(/^Trouble at Shop\nDown\.\nhttp/),
    segments: 1,
    html: null,
  });
  const inUnicode = { medium: 'SMS', body: `🔥${'x'.repeat(100)}`, forSubscribers: true };
  expect((await shown(inUnicode)).segments).toBe(3);
  const deploy = { eventType: 'deploy', medium: 'CHAT', body: '{{ data.version }}' };
  expect((await shown({ ...deploy, data: { version: '2.1' } })).text).toBe('2.1');
  expect((await preview(api, { ...deploy, data: [1] })).userErrors).toMatchObject([{ field: ['data'] }]);
  expect((await inUse(api)).edited).toBe(false);
});

test("a viewer reads templates, only an admin changes them, and another project's are apart", async () => {
  const api = await apiWithProject();
  await api.mutate('projectCreate', { slug: 'other', name: 'Other' });
  await api.mutate('templateSave', { ...opened, ...wording });
  const stranger = api.as(await api.keyFor('other', 'ADMIN'));

  expect(await inUse(api.as(await api.keyFor(project, 'VIEWER')))).toEqual({ ...wording, edited: true });
  expect(await inUse(stranger)).toBeNull();
  expect((await inUse(stranger, { ...opened, project: 'other' })).edited).toBe(false);
  for (const caller of [stranger, api.as(await api.keyFor(project, 'RESPONDER'))]) {
    const answers = [
      await caller.attempt('templateSave', { ...opened, ...wording }),
      await caller.attempt('templateReset', opened),
      await caller.attempt('messageSwitchUpdate', { ...opened, language: undefined, on: false }),
      await preview(caller, {}),
    ];
    expect(answers.map(({ userErrors }) => userErrors[0].code)).toEqual(Array(4).fill('NOT_FOUND'));
  }
  expect((await mediaByType(api))['incident.opened'][0]).toEqual({
    medium: 'MAIL',
    on: true,
    editedLanguages: ['en'],
  });
});

test('each type says whose template members get', async () => {
  const { gql } = await apiWithProject();
  const { messageTypes } = (await gql(`{ project(slug: "${project}") { messageTypes { type membersGet } } }`))
    .project;
  expect(Object.fromEntries(messageTypes.map(({ type, membersGet }) => [type, membersGet]))).toMatchObject({
    'incident.opened': 'member.activity',
    'maintenance.started': 'maintenance.started',
    deploy: 'deploy',
    digest: null,
  });
});
