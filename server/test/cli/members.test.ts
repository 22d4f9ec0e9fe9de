import { expect, onTestFinished, test, vi } from 'vitest';
import { membersCommand } from '../../src/cli/members.ts';
import { enter, join, PASSWORD } from '../access/team.ts';
import { testShop } from '../status/shop.ts';
import { project } from '../support/world.ts';

test('`belfry members reactivate` lets a member in again, and the audit log says so', async () => {
  const shop = await testShop();
  const { db, settings } = shop.services;
  vi.stubEnv('DATABASE_URL', settings.databaseUrl);
  vi.stubEnv('BELFRY_SECRET_KEY', settings.secretKey);
  const printed = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());
  const reactivate = (address: string) =>
    membersCommand.parseAsync(['reactivate', address], { from: 'user' });
  const email = 'member@example.com';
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
