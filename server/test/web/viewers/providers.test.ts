import { generateKeyPairSync, sign } from 'node:crypto';
import { expect, it, vi } from 'vitest';
import { recheckViewers } from '../../../src/page/access/recheck.ts';
import { HOUR_MS } from '../../../src/platform/time.ts';
import { testShop } from '../../status/shop.ts';
import { project } from '../../support/world.ts';
import { browserOf } from './browser.ts';

const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const encoded = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');

/** Stands in for a provider that is known by its name. `grant` is given the token request and the sign-in's query. */
async function shopAt(
  metadata: { issuer: string; [name: string]: unknown },
  grant: (form: URLSearchParams, asked: URLSearchParams) => object,
) {
  const shop = await testShop();
  const { issuer } = metadata;
  let asked = new URLSearchParams();
  function answer(url: string, body: string): object {
    if (url.endsWith('/keys')) return { keys: [publicKey.export({ format: 'jwk' })] };
    const endpoints = { authorization_endpoint: `${issuer}/auth`, token_endpoint: `${issuer}/token` };
    if (!url.endsWith('/token')) return { ...metadata, ...endpoints, jwks_uri: `${issuer}/keys` };
    const iat = Math.floor(Date.now() / 1000);
    const person = { sub: 'ann', email: 'ann@customer.example', email_verified: true };
    const claims = { iss: issuer, aud: 'belfry', iat, exp: iat + 3600, nonce: asked.get('nonce'), ...person };
    const signed = `${encoded({ alg: 'RS256' })}.${encoded(claims)}`;
    const id_token = `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
    const given = grant(new URLSearchParams(body), asked);
    return 'error' in given ? given : { access_token: 'a', token_type: 'Bearer', id_token, ...given };
  }
  vi.spyOn(shop.services.http.team, 'request').mockImplementation(async ({ url, body }) => {
    const json = answer(url, String(body));
    const headers = { 'content-type': 'application/json' };
    return { status: 'error' in json ? 400 : 200, headers, body: JSON.stringify(json) };
  });
  const signOn = { issuer, clientId: 'belfry', clientSecret: 'secret', admitsAll: true };
  await shop.mutate('pageAccessSet', { project, access: 'PRIVATE', signOn });

  return {
    /** Gives the `prompt` of each visit to the provider. */
    async signIn() {
      const [browser, prompts] = [browserOf(shop), []];
      let { location } = (await browser.get('/hooks/sign-on/shop')).headers;
      while (location.startsWith(issuer)) {
        asked = new URL(location).searchParams;
        prompts.push(asked.get('prompt'));
        const back = `/hooks/sign-on/shop/callback?code=c&state=${asked.get('state')}`;
        ({ location } = (await browser.get(back)).headers);
      }
      expect((await browser.get('/status/shop')).statusCode).toBe(200);
      return prompts;
    },
    async anHourLater() {
      shop.services.clock.advance(HOUR_MS);
      await recheckViewers(shop.services);
      const { lapsed, vouchedAt } = await shop.services.db.viewer.findFirstOrThrow();
      if (lapsed) return 'ended';
      return +shop.services.clock.now() - +vouchedAt < HOUR_MS ? 'confirmed' : 'unconfirmed';
    },
  };
}

it('gets a refresh token from Google for someone who has consented before, and asks only once', async () => {
  const google = await shopAt({ issuer: 'https://accounts.google.com' }, (form, asked) =>
    form.has('code') && asked.get('access_type') === 'offline' && asked.get('prompt') === 'consent'
      ? { refresh_token: 'r' }
      : {},
  );
  expect(await google.signIn()).toEqual([null, 'consent']);
  expect(await google.signIn()).toEqual([null]);
  expect(await google.anHourLater()).toBe('confirmed');
});

it('names its scopes to Entra, and takes no call for a second factor as a removal', async () => {
  let refusal: object | null = null;
  const metadata = {
    issuer: 'https://entra.example/tenant/v2.0',
    cloud_instance_name: 'microsoftonline.com',
    scopes_supported: ['openid', 'profile', 'email', 'offline_access'],
  };
  const entra = await shopAt(metadata, (form) =>
    form.has('code') || form.get('scope')?.includes('openid')
      ? (refusal ?? { refresh_token: 'r' })
      : { error: 'invalid_request', error_codes: [90023] },
  );
  expect(await entra.signIn()).toEqual([null]);
  expect(await entra.anHourLater()).toBe('confirmed');
  refusal = { error: 'invalid_grant', error_codes: [50076] };
  expect(await entra.anHourLater()).toBe('unconfirmed');
  refusal = { error: 'invalid_grant', error_codes: [50057] };
  expect(await entra.anHourLater()).toBe('ended');
});
