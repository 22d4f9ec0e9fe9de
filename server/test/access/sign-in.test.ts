import { describe, expect, it } from 'vitest';
import { firstAdminLink } from '../../src/access/first-admin.ts';
import { mutation, OWNER, type TestApi, testApi } from '../support/api.ts';

const ME = '{ me { email } }';
const MINUTE = 60_000;

async function signIn(api: TestApi, input: object = {}, ip?: string, headers = {}) {
  const credentials = { email: OWNER.email, password: OWNER.password, ...input };
  const { data, response } = await api.as(headers, ip).request(mutation('signIn'), { input: credentials });
  return { error: data.signIn.userErrors[0], setCookie: response.headers['set-cookie'] };
}

describe('the first-admin link', () => {
  it('creates one owner however many use it at once, and is then dead', async () => {
    const api = await testApi();
    const nobody = api.as(null);
    const [page, token] = (await firstAdminLink(api.services))!.split('#token=');
    expect(page).toBe('http://127.0.0.1:4000/admin/setup');
    expect(await nobody.gql('{ setupNeeded }')).toEqual({ setupNeeded: true });

    const results = await Promise.all(
      ['a', 'b', 'c', 'd'].map((name) =>
        nobody.attempt('firstAdminCreate', { ...OWNER, token, email: `${name}@example.com` }),
      ),
    );
    expect(results.flatMap(({ userErrors }) => userErrors)).toMatchObject(
      Array(3).fill({ code: 'NOT_ALLOWED' }),
    );
    expect(await api.services.db.member.findMany()).toMatchObject([
      { owner: true, passwordHash: expect.stringMatching(/^\$argon2id\$/) },
    ]);
    expect(await firstAdminLink(api.services)).toBeNull();
    expect(await nobody.gql('{ setupNeeded }')).toEqual({ setupNeeded: false });
  });

  it('survives a wrong token and a short password', async () => {
    const api = await testApi();
    const token = (await firstAdminLink(api.services))!.split('#token=')[1];
    for (const [field, value] of [
      ['token', 'setup.x'],
      ['password', 'short'],
    ]) {
      const { userErrors } = await api
        .as(null)
        .attempt('firstAdminCreate', { ...OWNER, token, [field]: value });
      expect(userErrors).toMatchObject([{ field: [field] }]);
    }
    expect(await api.as(await api.ownerCookie()).gql(ME)).toEqual({ me: { email: OWNER.email } });
  });
});

describe('a session', () => {
  it('begins with a guarded cookie, whatever the case of the address, and ends on signing out', async () => {
    const api = await testApi({ BELFRY_PUBLIC_URL: 'https://example.com/belfry' });
    await api.ownerCookie();
    const { setCookie } = await signIn(api, { email: 'Owner@Example.com' });
    expect(setCookie.split('; ')).toEqual(
      expect.arrayContaining(['HttpOnly', 'Secure', 'SameSite=Lax', 'Path=/belfry']),
    );

    const browser = api.as({ cookie: setCookie.split(';')[0] });
    expect((await browser.gql(ME)).me).not.toBeNull();
    await browser.gql('mutation { signOut { userErrors { code } } }');
    expect((await browser.gql(ME)).me).toBeNull();
  });

  it('ends after 30 days', async () => {
    const api = await testApi();
    const browser = api.as(await api.ownerCookie());
    api.services.clock.advance((30 * 24 * 60 - 1) * MINUTE);
    expect((await browser.gql(ME)).me).not.toBeNull();
    api.services.clock.advance(MINUTE);
    expect((await browser.gql(ME)).me).toBeNull();
  });

  it("counts only on Belfry's own pages, over HTTP and on the socket", async () => {
    const api = await testApi();
    const cookie = await api.ownerCookie();
    const origins = { 'http://127.0.0.1:4000': true, 'http://127.0.0.1:4001': false, null: false };
    for (const [origin, counts] of Object.entries(origins)) {
      const expected = { me: counts ? { email: OWNER.email } : null };
      expect(await api.as({ ...cookie, origin }).gql(ME)).toEqual(expected);
      const socket = await api.socket({ ...cookie, origin });
      expect((await socket.iterate({ query: ME }).next()).value).toEqual({ data: expected });
    }
    const byAnotherName = { ...cookie, host: 'localhost:4000', origin: 'http://localhost:4000' };
    expect((await api.as(byAnotherName).gql(ME)).me).not.toBeNull();
  });

  it('cannot be made to act by a form or a link', async () => {
    const api = await testApi();
    const cookie = await api.ownerCookie();
    const query = 'mutation { signOut { __typename } }';
    const form = await api.app.inject({
      method: 'POST',
      url: '/graphql',
      headers: { ...cookie, 'content-type': 'application/x-www-form-urlencoded' },
      body: new URLSearchParams({ query }).toString(),
    });
    const link = await api.app.inject({ url: '/graphql', query: { query }, headers: cookie });

    expect([form.statusCode, link.statusCode]).toEqual([400, 400]);
    expect((await api.as(cookie).gql(ME)).me).not.toBeNull();
  });
});

describe('signing in', () => {
  it('answers alike for a wrong password and an unknown address', async () => {
    const api = await testApi();
    await api.ownerCookie();
    const wrong = await signIn(api, { password: 'wrong' });
    expect(wrong).toMatchObject({ error: { code: 'INVALID' }, setCookie: undefined });
    expect(await signIn(api, { email: 'nobody@example.com' })).toEqual(wrong);
  });

  it('allows five guesses, even at once, and locks out only the guesser, for 15 minutes', async () => {
    const api = await testApi();
    await api.ownerCookie();
    const guesses = await Promise.all(Array.from({ length: 12 }, () => signIn(api, { password: 'wrong' })));

    expect(guesses.filter(({ error }) => error.code === 'INVALID')).toHaveLength(5);
    expect((await signIn(api)).error.code).toBe('THROTTLED');
    expect((await signIn(api, {}, '192.0.2.7')).error).toBeUndefined();
    api.services.clock.advance(15 * MINUTE);
    expect((await signIn(api)).error).toBeUndefined();
  });

  it('does not count successes', async () => {
    const api = await testApi();
    await api.ownerCookie();
    for (let time = 0; time < 7; time++) expect((await signIn(api)).error).toBeUndefined();
  });

  it('believes a forwarded address only from a trusted proxy', async () => {
    const api = await testApi({ BELFRY_TRUST_PROXY: '10.0.0.0/8' });
    const sixthGuess = async (peer: string) => {
      const guess = (client: number) => signIn(api, {}, peer, { 'x-forwarded-for': `192.0.2.${client}` });
      await Promise.all([1, 2, 3, 4, 5].map(guess));
      return (await guess(6)).error.code;
    };
    expect(await sixthGuess('10.0.0.1')).toBe('INVALID');
    expect(await sixthGuess('198.51.100.1')).toBe('THROTTLED');
  });

  it('counts a forwarded address as one client, whatever port the proxies add', async () => {
    const api = await testApi({ BELFRY_TRUST_PROXY: '10.0.0.0/8' });
    const guess = async (hops: string) =>
      (await signIn(api, {}, '10.0.0.1', { 'x-forwarded-for': hops })).error.code;
    for (const [client, written] of [
      ['203.0.113.8', '203.0.113.8:PORT'],
      ['2001:db8::8', '[2001:db8::8]:PORT'],
      ['2001:db8:1::8', '[2001:db8:1::8]'],
      ['203.0.113.9', '192.0.2.1, 203.0.113.9:PORT, 10.0.0.2:PORT'],
    ]) {
      for (let port = 5000; port < 5005; port++)
        expect(await guess(written.replaceAll('PORT', String(port))), written).toBe('INVALID');
      expect(await guess(client), written).toBe('THROTTLED');
    }
  });
});
