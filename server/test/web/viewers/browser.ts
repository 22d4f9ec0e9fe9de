import { expect } from 'vitest';
import { pageQuery } from '../../../../status-widget/src/page-query.ts';
import type { TestApi } from '../../support/api.ts';
import type { TestWorld } from '../../support/world.ts';

interface Origin {
  headers?: Record<string, string>;
  remoteAddress?: string;
}

/** A visitor who keeps the cookies that they are given. */
export function browserOf({ app }: Pick<TestApi, 'app'>, { headers = {}, remoteAddress }: Origin = {}) {
  const cookies: Record<string, string> = {};

  async function send(method: 'GET' | 'POST', url: string, more: object = {}, body?: string | object) {
    const { pathname, search } = new URL(url, 'http://localhost');
    const response = await app.inject({
      method,
      url: pathname + search,
      headers: { ...headers, ...more },
      remoteAddress,
      cookies,
      body,
    });
    for (const { name, value } of response.cookies) cookies[name] = value;
    return response;
  }

  const graphql = (query: string, variables: object, more?: object, search = '') =>
    send('POST', `/public/graphql${search}`, more, { query, variables });

  return {
    cookies,
    graphql,
    get: (url: string, more?: object) => send('GET', url, more),
    post: (url: string, fields: Record<string, string> = {}, more: object = {}) =>
      send(
        'POST',
        url,
        { 'content-type': 'application/x-www-form-urlencoded', ...more },
        String(new URLSearchParams(fields)),
      ),
    widget: async (more?: object, search?: string) =>
      (await graphql(pageQuery, { project: 'shop' }, more, search)).json().data?.page,
  };
}

export type Browser = ReturnType<typeof browserOf>;

/** Waits until every form is answered, and all that is due is sent. */
export function quiet({ services }: TestApi) {
  return expect
    .poll(async () => {
      const { rowCount } = await services.pool.query(`
        SELECT FROM graphile_worker.jobs WHERE task_identifier IN ('answerForm', 'mailSignInLink')
        UNION ALL SELECT FROM "Event" WHERE "plannedAt" IS NULL
        UNION ALL SELECT FROM "Delivery" WHERE state = 'PENDING' AND tries = 0`);
      return rowCount;
    })
    .toBe(0);
}

/** The link that the sign-in form mails to this address, if it mails one. */
export async function askForLink(world: TestWorld, browser: Browser, email: string, next = '') {
  const before = world.smtp.mails.length;
  const answer = await browser.post('/status/shop/sign-in', { email, next });
  expect(answer.statusCode).toBe(200);
  await quiet(world);
  const mail = world.smtp.mails.slice(before).find(({ to }) => to === email);
  return mail && /http\S+\/hooks\/sign-in\/[\w./-]+/.exec((await mail.parse()).text!)![0];
}

export async function signedIn(world: TestWorld, email: string, origin?: Origin) {
  const browser = browserOf(world, origin);
  expect((await browser.post((await askForLink(world, browser, email))!)).statusCode).toBe(303);
  return browser;
}

export async function feedToken(browser: Browser, name = 'Reader') {
  const { body } = await browser.post('/status/shop/account', { action: 'token', name });
  return /belfry_feed_[\w-]+/.exec(body)![0];
}
