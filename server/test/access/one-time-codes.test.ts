import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/platform/time.ts';
import { resetLink } from '../../src/team/password-reset.ts';
import { mutation, OWNER, type TestApi, testApi } from '../support/api.ts';
import { codesOf, enter, invitationToken, join, PASSWORD, rolesOf } from './team.ts';

const email = 'lead@example.com';

async function enrol(api: TestApi, caller: ReturnType<TestApi['as']>, password = PASSWORD) {
  const { secret } = (await caller.gql('mutation { it: oneTimeCodesPropose { secret } }')).it;
  function nextCode() {
    api.services.clock.advance(MINUTE_MS);
    return new TOTP({ secret }).generate({ timestamp: api.services.clock.now().getTime() });
  }
  const wrong = await caller.attempt('oneTimeCodesEnable', { secret, password, code: 'wrong' });
  expect(codesOf(wrong)).toEqual(['INVALID']);
  const first = nextCode();
  const enabled = await caller.mutate(
    'oneTimeCodesEnable',
    { secret, password, code: first },
    'recoveryCodes',
  );
  return { secret, first, nextCode, recoveryCodes: enabled.recoveryCodes as string[] };
}

test('every way in by password needs a code, each code works once, and guesses are throttled', async () => {
  const api = await testApi();
  const { db, clock } = api.services;
  for (const slug of ['shop', 'blog']) await api.mutate('projectCreate', { slug, name: slug });
  const lead = await join(api, 'shop', email);
  const signIn = (code?: string) => enter(api, 'signIn', { email, password: PASSWORD, code });
  const earlier = await signIn();
  const { secret, first, nextCode, recoveryCodes } = await enrol(api, lead);
  expect(await rolesOf(earlier)).toBeNull();
  const stored = JSON.stringify(await db.authenticator.findMany());
  for (const value of [secret, recoveryCodes[0].replaceAll('-', '')]) expect(stored).not.toContain(value);

  expect((await signIn()).codes).toEqual(['REQUIRED']);
  expect((await signIn(first)).codes).toEqual(['INVALID']);
  for (const code of [nextCode(), ` ${recoveryCodes[0].toLowerCase()}`]) {
    const both = await Promise.all([signIn(code), signIn(code)]);
    expect(both.flatMap(({ codes }) => codes)).toEqual(['INVALID']);
  }
  expect((await lead.gql('{ account { recoveryCodesLeft } }')).account.recoveryCodesLeft).toBe(9);

  const invitation = { token: await invitationToken(api, 'blog', email), password: PASSWORD };
  expect((await enter(api, 'invitationAccept', invitation)).codes).toEqual(['REQUIRED']);
  expect((await enter(api, 'invitationAccept', { ...invitation, code: nextCode() })).codes).toEqual([]);
  const link = resetLink(api.services, await db.member.findFirstOrThrow());
  const reset = { token: link.split('#token=')[1], password: PASSWORD };
  expect((await enter(api, 'passwordReset', reset)).codes).toEqual(['REQUIRED']);
  const { headers } = await enter(api, 'passwordReset', { ...reset, code: nextCode() });
  const change = { password: PASSWORD, newPassword: PASSWORD };
  expect((await enter(api, 'passwordChange', change, headers)).codes).toEqual(['REQUIRED']);
  const again = await enter(api, 'passwordChange', { ...change, code: nextCode() }, headers);
  expect(again.codes).toEqual([]);

  await again.mutate('recoveryCodesReplace', { password: PASSWORD, code: nextCode() });
  clock.advance(15 * MINUTE_MS);
  for (const code of [recoveryCodes[1], 'a', 'b', 'c', 'é12345'])
    expect((await signIn(code)).codes).toEqual(['INVALID']);
  expect((await signIn(nextCode())).codes).toEqual(['THROTTLED']);
  clock.advance(15 * MINUTE_MS);
  expect(codesOf(await again.attempt('oneTimeCodesDisable', { password: PASSWORD, code: '' }))).toEqual([
    'REQUIRED',
  ]);
  await again.mutate('oneTimeCodesDisable', { password: PASSWORD, code: nextCode() });
  expect((await signIn()).codes).toEqual([]);
});

test('where codes are required, a session without them can only set them up', async () => {
  const api = await testApi();
  const owner = api.as(await api.ownerCookie());
  await api.mutate('projectCreate', { slug: 'shop', name: 'Shop' });
  const lead = await join(api, 'shop', email, 'ADMIN');

  expect(codesOf(await owner.attempt('signInPolicySet', { codesRequired: true }))).toEqual(['NOT_ALLOWED']);
  await enrol(api, owner, OWNER.password);
  await owner.mutate('signInPolicySet', { codesRequired: true });

  expect(await rolesOf(lead)).toBeNull();
  expect(await rolesOf(await join(api, 'shop', 'new@example.com'))).toBeNull();
  const state = '{ me { email } signInPolicy { codeSetupNeeded } }';
  expect(await lead.gql(state)).toEqual({ me: null, signInPolicy: { codeSetupNeeded: true } });
  const { errors } = await lead.request(mutation('profileUpdate'), { input: { name: 'Other' } });
  expect(errors[0].extensions.code).toBe('UNAUTHENTICATED');
  await enrol(api, lead);
  expect(await rolesOf(lead)).toEqual({ shop: 'ADMIN' });
});
