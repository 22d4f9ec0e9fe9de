import { TOTP } from 'otpauth';
import { OWNER } from '../../support/api.ts';
import { project } from '../../support/world.ts';
import { browserOf } from '../../web/viewers/browser.ts';
import type { Installation } from './installation.ts';

/** Members, and every way of signing in. */
export async function addTeam(world: Installation) {
  const { set, owner, provider } = world;
  const apiKey = await world.keyFor(project, 'VIEWER');
  const personal = await owner.mutate('personalKeyCreate', { name: 'Laptop' }, 'token');
  await set('memberInvite', { email: 'invited@example.com', role: 'VIEWER', byMail: false });
  await world.as(null).attempt('signIn', { email: OWNER.email, password: 'not the password' });

  await owner.mutate('signInPolicySet', { passwords: true, codesRequired: false });
  await set('signOnRuleCreate', { claim: 'groups', value: 'ops', role: 'VIEWER' });
  provider.accounts.set('operator', { email: 'operator@example.com', email_verified: true, groups: ['ops'] });
  const browser = browserOf(world);
  const begun = await browser.get('/auth/oidc');
  await browser.get(await provider.signIn(begun.headers.location!, 'operator'));

  const { secret } = (await owner.gql('mutation { oneTimeCodesPropose { secret } }')).oneTimeCodesPropose;
  const code = new TOTP({ secret }).generate({ timestamp: world.services.clock.now().getTime() });
  await owner.mutate('oneTimeCodesEnable', { secret, code, password: OWNER.password });
  return { apiKey, personalKey: personal.token as string, authenticatorSecret: secret as string };
}
