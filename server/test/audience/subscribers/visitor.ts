import { expect } from 'vitest';
import { project, testWorld } from '../../support/world.ts';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

type Fields = Record<string, string | string[]>;

/** What the preferences page posts while nothing on it is changed. */
export const usualPreferences = {
  scope: 'all',
  minSeverity: 'INFO',
  topics: ['OPENED', 'UPDATES', 'RESOLVED', 'MAINTENANCE', 'COMPONENTS'],
  criticalAtOnce: 'on',
};

/** A world with the steps of a visitor, who is not throttled unless `settings` say so. */
export async function visitorWorld(
  settings: object = { ipLimit: 1000, addressLimit: 1000 },
  env: Record<string, string> = {},
) {
  const world = await testWorld({ env });
  const { app, services, smtp } = world;
  const configure = (changes: object) => world.mutate('signUpUpdate', { project, ...changes });
  await configure(settings);

  /** Waits until every request is answered, and all that is due is sent. */
  const quiet = () =>
    expect
      .poll(async () => {
        const { rowCount } = await services.pool.query(`
          SELECT FROM graphile_worker.jobs WHERE task_identifier = 'answerForm'
          UNION ALL SELECT FROM "Event" WHERE "plannedAt" IS NULL
          UNION ALL SELECT FROM "Delivery" WHERE state = 'PENDING' AND tries = 0`);
        return rowCount;
      })
      .toBe(0);

  const get = (url: string) => app.inject(url);
  function post(url: string, fields: Fields = {}, remoteAddress?: string) {
    const pairs = Object.entries(fields).flatMap(([name, values]) =>
      [values].flat().map((value) => [name, value]),
    );
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    return app.inject({
      method: 'POST',
      url,
      headers,
      remoteAddress,
      body: String(new URLSearchParams(pairs)),
    });
  }

  /** Opens a page, and gives the function that posts its first form as a browser would, with these edits. */
  async function openForm(url: string) {
    const form = /<form[^]*?<\/form>/.exec((await get(url)).body)![0];
    const fields: Record<string, string[]> = {};
    const add = (name: string, value: string) => (fields[name] ??= []).push(value);
    for (const [input] of form.matchAll(/<input[^>]*>/g)) {
      if (/type="(radio|checkbox)"/.test(input) && !/\schecked/.test(input)) continue;
      add(/name="(.*?)"/.exec(input)![1], /value="(.*?)"/.exec(input)?.[1] ?? '');
    }
    for (const [, name, value] of form.matchAll(/<select name="(\w+)"[^]*?value="([^"]*)"\s+selected/g))
      add(name, value);
    return (edits: Fields = {}) => post(url, { ...fields, ...edits });
  }

  const submit = async (url: string, edits?: Fields) => (await openForm(url))(edits);

  /** Fills in one of the plain forms. */
  async function ask(form: string, fields: Fields, ip?: string) {
    const page = await post(`/status/${project}/${form}`, fields, ip);
    await quiet();
    return page;
  }

  /** Runs a mutation of the public API, as the widget does. */
  async function send(name: string, input: object) {
    const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
    const query = `mutation ($input: ${type}!) { ${name}(input: $input) { ok userErrors { code field } } }`;
    const body = { query, variables: { input: { project, ...input } } };
    const { data, errors } = (await app.inject({ method: 'POST', url: '/public/graphql', body })).json();
    expect(errors).toBeUndefined();
    return data[name];
  }

  /** With a `url`, for a webhook. With a `service` too, for a chat channel. */
  async function signUp(email: string, choices: object = {}) {
    const name = 'service' in choices ? 'chatSubscribe' : 'url' in choices ? 'webhookSubscribe' : 'subscribe';
    const answer = await send(name, { email, ...choices });
    await quiet();
    return answer;
  }

  const lastMail = (address: string) => smtp.mailsTo(address).at(-1)!.parse();

  /** The path of a link in the last mail to an address. */
  async function link(address: string, kind: 'confirm' | 'preferences' | 'unsubscribe' | 'my-data') {
    return new RegExp(`/hooks/${kind}/[\\w./-]+`).exec((await lastMail(address)).text!)![0];
  }

  /** Signs up and confirms. Gives the page that follows, and the path of the preferences page. */
  async function join(email: string, choices: object = {}) {
    expect(await signUp(email, choices)).toEqual({ ok: true, userErrors: [] });
    const { body } = await post(await link(email, 'confirm'));
    return { body, preferences: /\/hooks\/preferences\/[\w.-]+/.exec(body)![0] };
  }

  /** The addresses that were sent an event, without their domain. */
  async function told({ event }: { event: string }) {
    await world.settled(event);
    const sent = (await world.deliveries(event)).filter(({ state }) => state === 'SENT');
    return sent.map(({ address }) => address.replace('@example.com', '')).sort();
  }

  /** The tables in which this text is stored. */
  async function tablesHolding(text: string) {
    const { rows } = await services.pool.query(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
    const queries = rows.map(
      ({ tablename }) => `SELECT '${tablename}' AS name FROM "${tablename}" t WHERE strpos(t::text, $1) > 0`,
    );
    return (await services.pool.query(queries.join(' UNION '), [text])).rows.map(({ name }) => name).sort();
  }

  const stored = (address: string) =>
    services.db.subscriber.findFirstOrThrow({
      where: { recipient: { address } },
      include: { recipient: true },
    });

  /** The keys of the components that the only subscriber has chosen. */
  const chosen = async () =>
    (
      await world.gql(`{ project(slug: "${project}") { subscribers { nodes { components } } } }`)
    ).project.subscribers.nodes[0].components.sort();

  return {
    ...world,
    chosen,
    configure,
    quiet,
    get,
    post,
    openForm,
    submit,
    ask,
    send,
    signUp,
    lastMail,
    link,
    join,
    told,
    tablesHolding,
    stored,
  };
}
