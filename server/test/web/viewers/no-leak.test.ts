import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { FastifyInstance } from 'fastify';
import {
  getNamedType,
  getNullableType,
  type GraphQLInputType,
  type GraphQLOutputType,
  isEnumType,
  isInputObjectType,
  isObjectType,
  isRequiredInputField,
} from 'graphql';
import { expect, it } from 'vitest';
import { sendDueDigests } from '../../../src/audience/digests/send.ts';
import { publicSchema } from '../../../src/graphql/public/schema.ts';
import { copyShownTimes } from '../../../src/monitoring/history/shown.ts';
import { listParts, readPart } from '../../../src/page/content/read.ts';
import { renderPart } from '../../../src/page/render/render.ts';
import { createApp } from '../../../src/web/app.ts';
import { upload } from '../../brand/pictures.ts';
import { firing, message } from '../../monitoring/alerts/messages.ts';
import { alertSource } from '../../monitoring/alerts/support.ts';
import { project, type TestWorld, testWorld } from '../../support/world.ts';
import { type Browser, browserOf, feedToken, quiet, signedIn } from './browser.ts';
import { otherChannels } from './channels.ts';

const SEED = Number(process.env.SEED ?? 1);
const GROUPS = ['north', 'south'];
const PROMISED_DAY = new Date(Date.now() + 20 * 86_400_000).toISOString().slice(0, 10);
/** Where no text fits, a response time or a promised time is the marker. */
const MARKER = new RegExp(`mark\\d+er|77\\d\u00a0ms|${PROMISED_DAY}T12:\\d\\d:07`, 'g');

interface Reader {
  address: string;
  groups: string[];
  browser: Browser;
  token?: string;
  takeMessages?: () => Record<string, unknown[]>;
}

/** The routes of the `public` role, as Fastify is told of them. */
async function publicRoutes({ services }: TestWorld) {
  const routes: { method: string; url: string }[] = [];
  const listen = (message: unknown) =>
    (message as { fastify: FastifyInstance }).fastify.addHook('onRoute', ({ method, url }) => {
      for (const one of [method].flat())
        if (one === 'GET' || one === 'POST') routes.push({ method: one, url });
    });
  subscribe('fastify.initialization', listen);
  const app = await createApp(services, 'public').finally(() =>
    unsubscribe('fastify.initialization', listen),
  );
  await app.close();
  return routes;
}

/** One path of each kind of file that any reader has, and the page of each notice, seen or not. */
async function sitePaths({ services }: TestWorld, ids: string[]) {
  const { db } = services;
  const row = await db.project.findFirstOrThrow();
  const groupIds = (await db.customerGroup.findMany()).map(({ id }) => id);
  const paths = new Set(ids.map((id) => `incidents/${id}`));
  for (const key of await listParts(services, row)) {
    const content = key.startsWith('incident:') ? null : await readPart(services, row, key, groupIds);
    for (const { path } of content ? renderPart(content) : [])
      if (!path.endsWith('/index.html')) paths.add(path);
  }
  return [...paths];
}

/** Every field of the public schema, asked for all that it can say. */
function publicOperations() {
  function selection(type: GraphQLOutputType): string {
    const named = getNamedType(type);
    if (!isObjectType(named)) return '';
    return `{ ${Object.values(named.getFields())
      .map(({ name, type }) => name + selection(type))
      .join(' ')} }`;
  }
  function literal(name: string, type: GraphQLInputType): string {
    const inner = getNullableType(type);
    if (isEnumType(inner)) return inner.getValues()[0].name;
    if (!isInputObjectType(inner)) return JSON.stringify(name === 'project' ? project : 'text');
    const fields = Object.values(inner.getFields()).filter(isRequiredInputField);
    return `{ ${fields.map((field) => `${field.name}: ${literal(field.name, field.type)}`).join(' ')} }`;
  }
  const roots = { query: publicSchema.getQueryType()!, mutation: publicSchema.getMutationType()! };
  return Object.entries(roots).flatMap(([kind, root]) =>
    Object.values(root.getFields()).map(
      ({ name, args, type }) =>
        `${kind} { ${name}(${args.map((arg) => `${arg.name}: ${literal(arg.name, arg.type)}`).join(' ')}) ${selection(type)} }`,
    ),
  );
}

it(`shows no reader a word that is not for them, on any public route or in any message (seed ${SEED})`, async () => {
  let state = SEED;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const some = <Item>(items: Item[]) => items.filter(() => random() < 0.4);

  const world = await testWorld();
  const { mutate, services, smtp } = world;
  let isPrivate = false;

  // Who may read each marker. It is written from the manual's rules, and shares no code with the server.
  const allowed = new Map<string, (groups: string[]) => boolean>();
  function marker(mayRead: (groups: string[]) => boolean, word = `mark${allowed.size}er`) {
    allowed.set(word, (groups) => (!isPrivate || groups.length > 0) && mayRead(groups));
    return word;
  }
  const among = (onlyFor: string[]) => (groups: string[]) =>
    onlyFor.length === 0 || onlyFor.some((key) => groups.includes(key));

  for (const key of GROUPS)
    await mutate('customerGroupCreate', {
      project,
      key,
      name: marker(among([key])),
      domains: [`${key}.example`],
      addresses: ['both@example.org', 'digest.both@example.org'],
    });
  const forTeam = () => marker(() => false);
  /** Figures that a reader must find, as they must the titles. */
  const figures: string[] = [];
  const components: { key: string; sees: (groups: string[]) => boolean }[] = [];
  for (const onlyFor of [[], ['north'], ['south'], GROUPS]) {
    const sees = among(onlyFor);
    const [group, key] = [marker(sees), marker(sees)];
    await mutate('componentGroupCreate', { project, key: group, name: marker(sees) });
    await mutate('componentCreate', {
      project,
      key,
      group,
      onlyFor,
      name: marker(sees),
      description: marker(sees),
    });
    const check = { paused: true, http: { url: `https://${forTeam()}.example` } };
    const shown = { project, key: forTeam(), name: forTeam(), component: key, showResponseTime: true, check };
    const monitorId = (await mutate('monitorCreate', shown, 'monitor { id }')).monitor.id;
    const responseMs = 770 + components.length;
    // The page is read a day later.
    const at = new Date(Date.now() + 80_000_000);
    await services.db.monitorCheck.create({
      data: { monitorId, at, outcome: 'PASSING', responseMs, message: forTeam() },
    });
    figures.push(marker(sees, `${responseMs}\u00a0ms`));
    components.push({ key, sees });
  }
  const heartbeat = { periodSeconds: 30 * 86_400, graceSeconds: 600 };
  const job = {
    project,
    key: forTeam(),
    name: forTeam(),
    component: components[1].key,
    check: { heartbeat },
  };
  const { heartbeatUrl } = await mutate('monitorCreate', job, 'heartbeatUrl');
  await mutate('signUpUpdate', { project, ipLimit: 1000 });

  const readers: Reader[] = [{ address: 'stranger@example.org', groups: [], browser: browserOf(world) }];
  for (const [address, groups] of Object.entries({
    'a@north.example': ['north'],
    'a@south.example': ['south'],
    'both@example.org': GROUPS,
  })) {
    const browser = await signedIn(world, address);
    readers.push({ address, groups, browser, token: await feedToken(browser) });
  }
  await world.subscribe(...readers.map(({ address }) => address));
  await world.subscribe(...readers.map(({ address }) => `digest.${address}`));
  await services.db.subscriber.updateMany({
    where: { recipient: { address: { startsWith: 'digest.' } } },
    data: { digestHour: 8, criticalAtOnce: false },
  });
  const subscribeElsewhere = await otherChannels(world);
  for (const reader of readers)
    reader.takeMessages = await subscribeElsewhere(reader.address, reader.browser);

  /** Each is for those who may read the title of its notice. */
  const images: { path: string; title: string }[] = [];
  const ids: string[] = [];
  /** What a reader must find, so that hiding everything does not pass. */
  const titles: string[] = [];
  async function publish(kind: 'incident' | 'maintenance', about = some(components), onlyFor = some(GROUPS)) {
    const seen = (groups: string[]) => about.length === 0 || about.some(({ sees }) => sees(groups));
    const addressed = onlyFor.filter((key) => seen([key]));
    const mayRead = (groups: string[]) => among(addressed)(groups) && seen(groups);
    const text = () => marker(mayRead);
    const image = await upload(world, `rgb(${titles.length * 20}, 0, 0)`);
    const notice = { project, title: text(), body: `${text()} ${image.markdown}`, onlyFor: addressed };
    images.push({ path: `/status/${project}/uploads/${image.name}`, title: notice.title });
    titles.push(notice.title);
    if (kind === 'maintenance') {
      const hoursAhead = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString();
      const input = {
        ...notice,
        components: about.map(({ key }) => key),
        startsAt: hoursAhead(48),
        endsAt: hoursAhead(49),
      };
      ids.push((await mutate('maintenanceSchedule', input, 'maintenance { id }')).maintenance.id);
      return quiet(world);
    }
    const { incident } = await world.open({
      ...notice,
      components: about.map(({ key }) => ({ component: key, status: 'MAJOR_OUTAGE' })),
    });
    ids.push(incident);
    await quiet(world);
    const promise = marker(mayRead, `${PROMISED_DAY}T12:${10 + ids.length}:07`);
    // The second is always restricted.
    const goesOn = random() >= 0.5 || ids.length === 2;
    if (goesOn) figures.push(promise);
    await world.update(incident, {
      body: text(),
      ...(goesOn ? { status: 'IDENTIFIED', nextUpdateBy: `${promise}Z` } : { status: 'RESOLVED' }),
    });
    return quiet(world);
  }

  const routes = await publicRoutes(world);
  expect(routes).toContainEqual({ method: 'GET', url: '/status/:slug/*' });

  async function readEverything(firstMail: number) {
    const paths = await sitePaths(world, ids);
    for (const { address, groups, browser, token, takeMessages } of readers) {
      const found = { pages: new Set<string>(), mail: new Set<string>(), digest: new Set<string>() };
      function check(where: string, text: string, into = found.pages) {
        const words = [...new Set(text.match(MARKER))];
        expect(
          words.filter((word) => !allowed.get(word)!(groups)),
          `${address} in ${where}`,
        ).toEqual([]);
        for (const word of words) into.add(word);
      }
      async function fetch(method: string, url: string, through = browser) {
        const { body, headers, statusCode } = await (method === 'GET' ? through.get(url) : through.post(url));
        expect(statusCode, `${method} ${url}`).toBeLessThan(500);
        check(`${method} ${url}`, body + JSON.stringify(headers));
        const isForAll = (word: string) => allowed.get(word)!([]);
        if (!(body.match(MARKER) ?? []).every(isForAll))
          expect(headers['cache-control'], url).toContain('no-store');
      }

      const links = new Set<string>([heartbeatUrl]);
      for (const [index, mail] of smtp.mails.entries()) {
        if (mail.to !== address && mail.to !== `digest.${address}`) continue;
        const into = mail.to === address ? found.mail : found.digest;
        const { subject, text, html, headers, attachments } = await mail.parse();
        const files = attachments.map(({ content }) => Buffer.from(content as ArrayBuffer).toString());
        if (index >= firstMail)
          check(`the mail "${subject}"`, JSON.stringify([subject, text, html, headers, files]), into);
        for (const [link] of text!.matchAll(/http\S+\/hooks\/[\w./-]+/g)) links.add(link);
      }
      for (const link of links) await fetch('GET', link, browserOf(world));

      for (const { method, url } of routes) {
        const path = url.replace(':slug', project).replace(/:\w+/g, ids[0]);
        for (const whole of path.endsWith('*') ? paths.map((one) => path.replace('*', one)) : [path])
          await fetch(method, whole);
        // Forms take the incident to follow.
        if (method === 'GET' && url.includes(':slug') && !url.endsWith('*'))
          await fetch(method, `${path}?incident=${ids[1]}`);
      }
      if (token) await fetch('GET', `/status/${project}/feed.atom?token=${token}`, browserOf(world));
      for (const operation of publicOperations()) {
        const answer = await browser.graphql(operation, {});
        expect(answer.json().errors?.filter(({ path }) => !path) ?? [], operation).toEqual([]);
        check(operation, answer.body);
      }

      const theirs = (words: string[]) => words.filter((word) => allowed.get(word)!(groups));
      expect([...found.pages], address).toEqual(
        expect.arrayContaining(theirs([...titles, ...figures, ...components.map(({ key }) => key)])),
      );
      expect([...found.mail], address).toEqual(expect.arrayContaining(theirs(titles.slice(-1))));
      if (!isPrivate) expect([...found.digest], address).toEqual(expect.arrayContaining(theirs([titles[0]])));
      for (const [channel, messages] of Object.entries(takeMessages!())) {
        const words = new Set<string>();
        check(channel, JSON.stringify(messages), words);
        expect([...words], `${address} by ${channel}`).toEqual(
          expect.arrayContaining(theirs(titles.slice(-1))),
        );
      }
      for (const { path, title } of images)
        expect((await browser.get(path)).statusCode === 200, `${address}, image of ${title}`).toBe(
          allowed.get(title)!(groups),
        );
    }
  }

  await publish('incident', components.slice(0, 2), []);
  await publish('incident', [components[1]], []);
  await publish('incident', [components[0]], ['south']);
  for (const kind of ['incident', 'maintenance', 'maintenance'] as const) await publish(kind);
  const source = await alertSource(world, { name: forTeam(), publish: true });
  const alerts = components.map(({ key, sees }) =>
    firing(
      key,
      0,
      { alertname: marker(sees), component: key, severity: 'critical', host: forTeam() },
      { summary: marker(sees), description: forTeam() },
    ),
  );
  // An alarm begins with one group's component, and spreads to the other's and a shared one.
  for (const firingNow of [[alerts[1]], [alerts[1], alerts[2]], alerts]) {
    await source.post(message(firingNow));
    await quiet(world);
  }
  const ofAlarm = await services.db.incident.findFirstOrThrow({
    where: { id: { notIn: ids }, internal: false },
  });
  ids.push(ofAlarm.id);
  const day = (daysAgo: number) => new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);
  await services.db.component.updateMany({ data: { createdAt: new Date(day(30)) } });
  await mutate('reportPublish', { project, firstDay: day(10), lastDay: day(2) });
  await publish('incident', components, []);
  services.clock.advance(86_400_000);
  await copyShownTimes(services);
  await sendDueDigests(services);
  await quiet(world);
  await readEverything(0);

  await mutate('pageAccessSet', { project, access: 'PRIVATE' });
  isPrivate = true;
  const mailsWhilePublic = smtp.mails.length;
  await mutate('brandUpdate', { project, introduction: marker(() => true) });
  await publish('incident', components, []);
  await readEverything(mailsWhilePublic);
});
