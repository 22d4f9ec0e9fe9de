import { TOTP } from 'otpauth';
import { expect, onTestFinished, test, vi } from 'vitest';
import { enableCodes, proposeSecret } from '../../src/access/one-time-codes.ts';
import { actorOfSession, startSession } from '../../src/access/sessions.ts';
import { membersCommand } from '../../src/cli/members.ts';
import { admit } from '../../src/team/sign-on.ts';
import { enter, join, PASSWORD } from '../access/team.ts';
import { testShop } from '../status/shop.ts';
import { project } from '../support/world.ts';

const email = 'member@example.com';
const run = (...words: string[]) => membersCommand.parseAsync(words, { from: 'user' });

async function setUp() {
  const shop = await testShop();
  const { db, settings } = shop.services;
  vi.stubEnv('DATABASE_URL', settings.databaseUrl);
  vi.stubEnv('BELFRY_SECRET_KEY', settings.secretKey);
  const printed = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());
  return { shop, db, printed };
}

test('`belfry members reactivate` lets a member in again, and the audit log says so', async () => {
  const { shop, db, printed } = await setUp();
  const reactivate = (address: string) => run('reactivate', address);
  const { id } = await join(shop, project, email);

  await expect(reactivate('nobody@example.com')).rejects.toThrow('No member has this address.');
  await expect(reactivate(email)).rejects.toThrow('not deactivated');
  await shop.mutate('memberDeactivate', { member: id });
  await reactivate('Member@Example.com');

  expect(printed.mock.calls).toEqual([['Newcomer can sign in again.']]);
  expect((await enter(shop, 'signIn', { email, password: PASSWORD })).codes).toEqual([]);
  expect(await db.auditEntry.findMany({ where: { actorKind: 'COMMAND' } })).toMatchObject([
    { action: 'memberReactivate', subject: 'Newcomer' },
  ]);
});

test('`reset-codes` lets a member in without a code, and `unlink` lets a new subject have the account', async () => {
  const { shop, db } = await setUp();
  const { services } = shop;
  await join(shop, project, email);
  const member = await db.member.findUniqueOrThrow({ where: { email } });
  const signIn = async () => (await enter(shop, 'signIn', { email, password: PASSWORD })).codes;

  await expect(run('reset-codes', email)).rejects.toThrow('no one-time codes');
  const { secret } = proposeSecret(services, member);
  const code = new TOTP({ secret }).generate({ timestamp: services.clock.now().getTime() });
  await enableCodes(services, member, { secret, code });
  expect(await signIn()).toEqual(['REQUIRED']);
  await run('reset-codes', email);
  expect(await signIn()).toEqual([]);

  const signOn = (subject: string) =>
    admit(services, { issuer: 'https://id.example.com', subject, verifiedEmail: email, claims: {} }, null);
  await expect(run('unlink', email)).rejects.toThrow('not linked');
  const session = await startSession(services, await signOn('old'), 'SIGN_ON');
  await expect(signOn('new')).rejects.toThrow('linked to someone else');
  expect(await actorOfSession(services, session)).not.toBeNull();
  await run('unlink', email);
  expect(await actorOfSession(services, session)).toBeNull();
  expect((await signOn('new')).id).toBe(member.id);

  const audit = await db.auditEntry.findMany({ where: { actorKind: 'COMMAND' }, orderBy: { id: 'asc' } });
  expect(audit.map(({ action }) => action)).toEqual(['oneTimeCodesDisable', 'signOnUnlink']);
});
