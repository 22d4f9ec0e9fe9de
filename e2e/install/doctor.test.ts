import { existsSync } from 'node:fs';
import { startSmtpServer } from '../../server/test/support/smtp-server.ts';
import { expect } from '../support/belfry.ts';
import { freePort } from '../support/process.ts';
import { command, test } from './main-job.ts';

test('before the first start, doctor says what is missing and creates nothing', async ({ belfry }) => {
  const mail = { BELFRY_SMTP_URL: `smtp://127.0.0.1:${await freePort()}`, BELFRY_MAIL_FROM: 'a@example.com' };
  const { status, output } = await command(belfry, ['doctor'], mail);
  expect(status).toBe(1);
  expect(output).toMatch(/^FAIL +Database +There is no database in .* Set DATABASE_URL/m);
  expect(output).toMatch(/^FAIL +Mail +.*ECONNREFUSED.* BELFRY_SMTP_URL/m);
  expect(output).toMatch(/^FAIL +Public URL +.* does not answer .* Start Belfry/m);
  expect(existsSync(belfry.dataDir)).toBe(false);
});

test('doctor names each fault with its cure, passes once all is well, and sends no mail', async ({
  belfry,
  job,
}) => {
  const guarded = await startSmtpServer({ login: { user: 'acme', password: 'hunter2' } });
  guarded.script.login = (_user, password) => `535 5.7.8 ${password} is wrong`;
  await belfry.start({ role: 'api' });
  await job.setUp(belfry);
  await belfry.graphql(
    `mutation ($input: MailSetupUpdateInput!) { mailSetupUpdate(input: $input) { userErrors { message } } }`,
    {
      input: {
        project: 'acme',
        choice: 'OWN',
        settings: { from: 'a@example.com', primary: { smtp: { ...guarded.settings, tls: 'NONE' } } },
      },
    },
  );

  const [faulty, otherKey] = await Promise.all([
    command(belfry, ['doctor'], { BELFRY_PUBLIC_URL: job.hook.url() }),
    command(belfry, ['doctor'], { BELFRY_SECRET_KEY: 'k'.repeat(32) }),
  ]);
  expect([faulty.status, otherKey.status]).toEqual([1, 1]);
  expect(faulty.output).toMatch(/^FAIL +Worker +None is running.*--role worker/m);
  expect(faulty.output).toMatch(/^FAIL +Mail of acme +.* refuses the login/m);
  expect(faulty.output).toMatch(/^FAIL +Public URL +.* not as a ready Belfry does/m);
  expect(faulty.output).not.toContain('hunter2');
  expect(otherKey.output).toMatch(/^FAIL +Database +The secret key in BELFRY_SECRET_KEY does not match/m);

  guarded.script = {};
  await belfry.start({ role: 'worker' });
  const { status, output } = await command(belfry, ['doctor']);
  const passed = output.match(/(?<=^ok +)\S.*?(?= {2})/gm);
  expect(passed, output).toEqual(['Database', 'Worker', 'Mail of acme', 'Mail', 'Public URL']);
  expect(status).toBe(0);
  expect([...job.smtp.mails, ...guarded.mails]).toEqual([]);
  await guarded.stop();
});
