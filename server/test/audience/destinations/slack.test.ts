import { expect, test } from 'vitest';
import { mutation, OWNER } from '../../support/api.ts';
import { HttpReceiver, type Responder } from '../../support/http-receiver.ts';
import { formOf, slackApiStandIn } from '../../support/stand-ins.ts';
import { project, testWorld, type TestWorld } from '../../support/world.ts';

/** The methods beside posting. It knows one token, and lists its channels on two pages. */
function workspace(token: string): Responder {
  const posting = slackApiStandIn(token);
  return (request) => {
    const { path, headers } = request;
    if (path === '/api/oauth.v2.access') {
      const isRight =
        headers.authorization === `Basic ${btoa('app:app-secret')}` && formOf(request).code === 'granted';
      return {
        body: isRight
          ? { ok: true, access_token: token, team: { id: 'T1', name: 'Acme' } }
          : { ok: false, error: 'invalid_code' },
      };
    }
    if (headers.authorization !== `Bearer ${token}`) return { body: { ok: false, error: 'token_revoked' } };
    if (path === '/api/auth.test') return { body: { ok: true, team: 'Acme' } };
    if (path !== '/api/conversations.list') return posting(request);
    return formOf(request).cursor
      ? { body: { ok: true, channels: [{ id: 'C100', name: 'incidents' }] } }
      : {
          body: {
            ok: true,
            channels: [{ id: 'C200', name: 'ops' }],
            response_metadata: { next_cursor: 'more' },
          },
        };
  };
}

const connection = async (world: TestWorld) =>
  (
    await world.gql(
      `{ project(slug: "${project}") { slack { workspace } slackChannels { nodes { id name } } destinations { trouble } } }`,
    )
  ).project;

test("one token serves a project's bot destinations, goes to no other address, and is replaced for all at once", async () => {
  const world = await testWorld();
  const slack = await world.receiver(workspace('xoxb-first'));
  const elsewhere = await world.receiver();
  const connect = (token: string) =>
    world.attempt('slackConnect', { project, token, apiUrl: slack.url('/api') });
  expect((await connect('xoxb-wrong')).userErrors).toMatchObject([{ field: ['token'] }]);
  await connect('xoxb-first');
  expect(await connection(world)).toMatchObject({
    slack: { workspace: 'Acme' },
    slackChannels: { nodes: [{ id: 'C100', name: 'incidents' }, { name: 'ops' }] },
  });

  const destinations = [];
  for (const channel of ['C100', '#incidents']) {
    const input = { project, name: channel, slackBot: { channel, apiUrl: elsewhere.url('/api') } };
    destinations.push((await world.mutate('destinationCreate', input, 'destination { id }')).destination.id);
  }
  await world.mutate('routeCreate', { project, name: 'All', destinations });

  slack.respondWith(workspace('xoxb-second'));
  expect(await world.settled((await world.open()).event)).toMatchObject({ failed: 2 });
  await expect
    .poll(async () => (await connection(world)).destinations.filter(({ trouble }) => trouble))
    .toHaveLength(2);
  await expect.poll(() => world.services.db.event.count({ where: { type: 'delivery.trouble' } })).toBe(2);

  await connect('xoxb-second');
  expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 2 });
  expect(elsewhere.requests).toEqual([]);
});

test('an install can be finished only by the session that began it, in time, and by a POST', async ({
  onTestFinished,
}) => {
  const slack = await HttpReceiver.start(workspace('xoxb-installed'));
  onTestFinished(() => slack.close());
  const env = {
    BELFRY_SLACK_CLIENT_ID: 'app',
    BELFRY_SLACK_CLIENT_SECRET: 'app-secret',
    BELFRY_SLACK_API_URL: slack.url('/api'),
  };
  const world = await testWorld({ worker: false, env });
  const browser = await world.ownerCookie();
  const otherBrowser = await world
    .as(null)
    .request(mutation('signIn'), { input: { email: OWNER.email, password: OWNER.password } });
  const otherCookie = { cookie: String(otherBrowser.response.headers['set-cookie']).split(';')[0] };

  const begin = async () =>
    new URL((await world.as(browser).mutate('slackInstall', { project }, 'url')).url).searchParams;
  const comeBack = async (
    asked: URLSearchParams,
    method: 'GET' | 'POST',
    headers = browser,
    code = 'granted',
  ) => {
    const url = `${new URL(asked.get('redirect_uri')!).pathname}?code=${code}&state=${asked.get('state')}`;
    return (await world.app.inject({ method, url, headers })).statusCode;
  };

  const stale = await begin();
  world.services.clock.advance(16 * 60_000);
  const asked = await begin();
  expect(await comeBack(stale, 'POST')).toBe(403);
  expect(await comeBack(asked, 'POST', otherCookie)).toBe(403);
  expect(await comeBack(asked, 'GET')).toBe(200);
  expect(slack.requests).toEqual([]);

  expect(await comeBack(asked, 'POST', browser, 'used')).toBe(400);
  expect(await comeBack(asked, 'POST')).toBe(303);
  expect((await connection(world)).slackChannels.nodes).toHaveLength(2);
});
