import { expect, onTestFinished, test, vi } from 'vitest';
import { signInLink } from '../../src/access/sign-in-link.ts';
import { readSettings } from '../../src/cli/settings.ts';
import { applyConfig } from '../../src/config/apply.ts';
import { DAY_MS, MINUTE_MS } from '../../src/platform/time.ts';
import { resetLink } from '../../src/team/password-reset.ts';
import { codesOf, enter, invitationToken, join, PASSWORD, personalKey, rolesOf } from '../access/team.ts';
import { load } from '../config/files.ts';
import { OWNER, testApi } from '../support/api.ts';
import { OpenIdProvider } from '../support/openid-provider.ts';

const verified = (email: string, groups: string[] = []) => ({ email, email_verified: true, groups });
const tokenOf = (link: string) => link.split('#token=')[1];

async function setUp(env: Record<string, string> = {}) {
  const provider = await OpenIdProvider.start();
  onTestFinished(() => provider.close());
  const api = await testApi({
    BELFRY_OIDC_ISSUER: provider.issuer,
    BELFRY_OIDC_CLIENT_ID: provider.clientId,
    BELFRY_OIDC_CLIENT_SECRET: provider.clientSecret,
    ...env,
  });
  const { publicUrl } = api.services.settings;
  provider.register(`${publicUrl}/auth/oidc/callback`);
  const owner = await api.ownerCookie();
  for (const slug of ['shop', 'blog']) await api.mutate('projectCreate', { slug, name: slug });

  async function signOn(subject: string, claims: Record<string, unknown>, from = { cookie: '' }, next = '/') {
    provider.accounts.set(subject, claims);
    const begun = await api.app.inject({ url: `${publicUrl}/auth/oidc`, query: { next } });
    const url = await provider.signIn(begun.headers.location!, subject);
    const cookie = `${begun.cookies[0].name}=${begun.cookies[0].value}; ${from.cookie}`;
    const response = await api.app.inject({ url, headers: { cookie } });
    const session = response.cookies.find(({ name }) => name === 'belfry_session');
    const headers = { cookie: `belfry_session=${session?.value}` };
    expect(response.statusCode).toBe(session ? 303 : 403);
    return { response, refusal: session ? null : response.body, headers, ...api.as(headers) };
  }
  async function rule(project: string, value: string, role: string, claim = 'groups') {
    return (await api.mutate('signOnRuleCreate', { project, claim, value, role }, 'signOnRule { id }'))
      .signOnRule.id;
  }
  const member = (email: string) => api.services.db.member.findUniqueOrThrow({ where: { email } });
  return { api, provider, owner, signOn, rule, member };
}

test('an account is linked by a verified address, and afterwards by issuer and subject', async () => {
  const { api, provider, signOn, rule } = await setUp({ BELFRY_PUBLIC_URL: 'https://example.com/belfry' });
  const email = 'lead@example.com';
  const squatter = await join(api, 'shop', email);

  expect((await signOn('lead', { email })).refusal).toContain('address is verified');
  expect((await signOn('lead', { email, email_verified: false })).refusal).toMatch(
    /address is verified.*Okta needs/,
  );
  for (const wrong of [{ aud: 'other' }, { iss: 'https://other.example' }, { nonce: 'other' }]) {
    provider.idTokenChanges = wrong;
    expect((await signOn('lead', verified(email))).refusal).toContain('could not be accepted');
  }
  provider.idTokenChanges = {};
  expect((await signOn('stranger', verified('stranger@example.com'))).refusal).toContain('no role');
  expect(await api.services.db.member.count()).toBe(2);
  expect(await api.services.db.signOnIdentity.count()).toBe(0);

  // Whoever made the account is out once the address's real holder arrives.
  const lead = await signOn('lead', { email, xms_edov: true }, undefined, '//other.example/é');
  expect(lead.response.headers.location).toBe('https://example.com/belfry/admin//other.example/%C3%A9');
  expect(await rolesOf(lead)).toEqual({ shop: 'VIEWER' });
  expect(await rolesOf(squatter)).toBeNull();
  expect((await enter(api, 'signIn', { email, password: PASSWORD })).codes).toEqual(['INVALID']);

  await rule('blog', OWNER.email, 'ADMIN', 'email');
  const renamed = await signOn('lead', { email: OWNER.email });
  expect(await renamed.gql('{ me { email } }')).toEqual({ me: { email } });
  expect(await rolesOf(renamed)).toEqual({ shop: 'VIEWER' });
  expect((await signOn('successor', verified(email))).refusal).toContain('linked to someone else');

  // The way back counts only in the browser that set out.
  const begun = await api.app.inject('/belfry/auth/oidc');
  const elsewhere = await api.app.inject(await provider.signIn(begun.headers.location!, 'lead'));
  expect([elsewhere.statusCode, elsewhere.cookies]).toEqual([403, []]);

  // An invitation does not lengthen a sign-on.
  const token = await invitationToken(api, 'blog', email);
  const joined = await enter(api, 'invitationAccept', { token }, lead.headers);
  expect(await rolesOf(joined)).toEqual({ shop: 'VIEWER', blog: 'VIEWER' });
  api.services.clock.advance(DAY_MS);
  expect(await rolesOf(joined)).toBeNull();

  await provider.close();
  expect((await api.app.inject('/belfry/auth/oidc')).body).toContain('could not be reached');
});

test('roles follow the claims at each sign-on, above those given by hand', async () => {
  const { api, signOn, rule, member } = await setUp();
  await rule('shop', 'staff', 'VIEWER');
  await rule('shop', 'leads', 'ADMIN');
  const writers = await rule('blog', 'writers', 'RESPONDER');
  const email = 'new@example.com';
  const newcomer = (...groups: string[]) => signOn('new', verified(email, groups));

  const first = await newcomer('staff', 'leads', 'writers');
  expect(await rolesOf(first)).toEqual({ shop: 'ADMIN', blog: 'RESPONDER' });
  const { id } = await member(email);
  const byHand = await api.attempt('memberSetRole', { project: 'shop', member: id, role: 'VIEWER' });
  expect(codesOf(byHand)).toEqual(['NOT_ALLOWED']);
  await invitationToken(first, 'shop', 'friend@example.com');

  await newcomer('staff', 'writers');
  expect(await rolesOf(first)).toEqual({ shop: 'VIEWER', blog: 'RESPONDER' });
  expect(await api.services.db.invitation.count()).toBe(0);
  await api.mutate('signOnRuleDelete', { signOnRule: writers });
  expect(await rolesOf(first)).toEqual({ shop: 'VIEWER' });
  expect((await newcomer()).refusal).toContain('no role');
  expect(await rolesOf(first)).toEqual({});
  expect(await api.services.db.auditEntry.count({ where: { action: 'signOnRoleChange' } })).toBe(4);

  // No claim undoes a deactivation, even by going and coming back.
  await newcomer('staff');
  await (await api.memberOf('shop', 'ADMIN')).mutate('memberDeactivate', { member: id });
  await newcomer();
  expect((await newcomer('leads')).refusal).toContain('no role');

  // Linked from their own session, a member keeps their password, which opens only the role given by hand.
  const old = await join(api, 'shop', 'old@example.com', 'RESPONDER');
  const veteran = (...groups: string[]) => signOn('old', verified('old@example.com', groups), old.headers);
  expect(await rolesOf(await veteran('leads'))).toEqual({ shop: 'ADMIN' });
  const byPassword = await enter(api, 'signIn', { email: 'old@example.com', password: PASSWORD });
  expect(await rolesOf(byPassword)).toEqual({ shop: 'RESPONDER' });
  expect(await rolesOf(await veteran('staff'))).toEqual({ shop: 'RESPONDER' });
});

test('with passwords off no link brings one back, and the operator has a way in', async () => {
  const { api, owner, signOn, member } = await setUp();
  const off = { passwords: false };
  expect(codesOf(await api.attempt('signInPolicySet', off))).toEqual(['NOT_ALLOWED']);
  const signedOn = await signOn('owner', verified(OWNER.email));
  expect(codesOf(await api.as(owner).attempt('signInPolicySet', off))).toEqual(['NOT_ALLOWED']);
  const reset = tokenOf(resetLink(api.services, await member(OWNER.email)));
  await signedOn.mutate('signInPolicySet', off);

  expect(await rolesOf(api.as(owner))).toBeNull();
  const credentials = { email: OWNER.email, password: OWNER.password };
  const token = await invitationToken(api, 'shop', 'new@example.com', 'RESPONDER');
  for (const [name, input] of Object.entries({
    signIn: credentials,
    passwordReset: { token: reset, password: PASSWORD },
    invitationAccept: { token, name: 'New', password: PASSWORD },
  }))
    expect((await enter(api, name, input)).codes, name).toEqual(['NOT_ALLOWED']);
  expect(await rolesOf(await signOn('new', verified('new@example.com')))).toEqual({ shop: 'RESPONDER' });

  const link = async () => ({ token: tokenOf(signInLink(api.services, await member(OWNER.email))) });
  const stale = await link();
  api.services.clock.advance(15 * MINUTE_MS);
  expect((await enter(api, 'signInByLink', stale)).codes).toEqual(['INVALID']);
  const fresh = await link();
  const rescued = await enter(api, 'signInByLink', fresh);
  expect((await enter(api, 'signInByLink', fresh)).codes).toEqual(['INVALID']);

  // Taking the provider's settings away brings passwords back too.
  const provider = vi.spyOn(api.services.settings, 'signOn', 'get').mockReturnValue(null);
  expect((await enter(api, 'signIn', credentials)).codes).toEqual([]);
  provider.mockRestore();
  await rescued.mutate('signInPolicySet', { passwords: true });
  expect((await enter(api, 'signIn', credentials)).codes).toEqual([]);
});

test('half a provider, or one without TLS, stops the start', () => {
  expect(() => readSettings({ BELFRY_OIDC_CLIENT_ID: 'belfry' })).toThrow('Set all of');
  expect(() => readSettings({ BELFRY_OIDC_ISSUER: 'http://id.example.com' })).toThrow('https://');
  expect(() => readSettings({ BELFRY_OIDC_ISSUER: 'id.example.com' })).toThrow('BELFRY_OIDC_ISSUER must');
});

test('a personal key is held to the rules of the sign-in that made it', async () => {
  const { api, owner, signOn, rule, member } = await setUp();
  const pauses = async (who: Pick<typeof api, 'gql'>) =>
    (await who.gql('{ personalKeys { paused } }')).personalKeys.map(({ paused }) => paused);
  await rule('blog', 'ops', 'ADMIN');
  const email = 'lead@example.com';
  const signOnAsLead = (groups = ['ops'], from?) => signOn('lead', verified(email, groups), from);

  // Whoever made the account in the holder's name keeps no key.
  const squatters = await personalKey(api, await join(api, 'shop', 'other@example.com'));
  await signOn('other', verified('other@example.com'));
  expect(await rolesOf(squatters)).toBeNull();

  const withPassword = await join(api, 'shop', email);
  const byPassword = await personalKey(api, withPassword);
  const bySignOn = await personalKey(api, await signOnAsLead(['ops'], withPassword.headers));
  expect(await rolesOf(byPassword)).toEqual({ shop: 'VIEWER' });
  expect(await rolesOf(bySignOn)).toEqual({ shop: 'VIEWER', blog: 'ADMIN' });

  // Someone whom the provider has dropped cannot sign on, and their password does not renew the key.
  api.services.clock.advance(7 * DAY_MS - MINUTE_MS);
  expect(await rolesOf(bySignOn)).not.toBeNull();
  api.services.clock.advance(MINUTE_MS);
  const again = await enter(api, 'signIn', { email, password: PASSWORD });
  expect(await rolesOf(bySignOn)).toBeNull();
  expect(await pauses(again)).toEqual([expect.stringContaining('Sign on again'), null]);
  const lead = await signOnAsLead([]);
  expect(await rolesOf(bySignOn)).toEqual({ shop: 'VIEWER' });

  await api.mutate('signInPolicySet', { codesRequired: true });
  expect(await rolesOf(byPassword)).toBeNull();
  expect(await pauses(lead)).toEqual([null, expect.stringContaining('one-time codes')]);
  await signOn('owner', verified(OWNER.email), owner);
  await api.mutate('signInPolicySet', { codesRequired: false, passwords: false });
  expect(await rolesOf(byPassword)).toBeNull();
  expect(await pauses(lead)).toEqual([null, expect.stringContaining('passwords are switched off')]);

  const token = tokenOf(signInLink(api.services, await member(email)));
  const byLink = await enter(api, 'signInByLink', { token });
  expect(codesOf(await byLink.attempt('personalKeyCreate', { name: 'Agent' }))).toEqual(['NOT_ALLOWED']);
});

test('the configuration file declares rules, and the roles that they gave go with them', async () => {
  const { api, signOn } = await setUp();
  const { db } = api.services;
  const rule = (role: string, key = 'ops') =>
    `[projects.shop.signOnRules.${key}]\nclaim = "groups"\nvalue = "ops"\nrole = "${role}"\n`;
  async function rolesAfter(toml: string) {
    await applyConfig(api.services, await load(toml));
    return (await db.membership.findMany({ where: { member: { owner: false } } })).map(({ role }) => role);
  }
  const signIn = () => signOn('ops', verified('ops@example.com', ['ops']));

  await rolesAfter(rule('admin'));
  await signIn();
  expect(await rolesAfter(rule('admin', 'renamed'))).toEqual(['ADMIN']);
  const [{ id, declared }] = (await api.gql('{ project(slug: "shop") { signOnRules { id declared } } }'))
    .project.signOnRules;
  expect(declared).toBe(true);
  expect(codesOf(await api.attempt('signOnRuleDelete', { signOnRule: id }))).toEqual(['NOT_ALLOWED']);
  expect(await rolesAfter(rule('viewer'))).toEqual([]);
  await signIn();
  expect(await rolesAfter(rule('viewer'))).toEqual(['VIEWER']);
  expect(await rolesAfter('[projects.shop]')).toEqual([]);
  await expect(load(rule('viewer') + rule('admin', 'twin'))).rejects.toThrow('Another rule has');
  await expect(load(rule('boss'))).rejects.toThrow('signOnRules.ops.role');
});
