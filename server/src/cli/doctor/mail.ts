import type pg from 'pg';
import type { Vault } from '../../access/vault.ts';
import type { MailAccount, MailSettings } from '../../channels/email/settings.ts';
import { type SmtpFailure, SmtpSession } from '../../channels/email/smtp-session.ts';
import type { Settings } from '../../platform/settings.ts';
import { isLoopback } from '../../platform/urls.ts';
import { type Finding, findingsAbout } from './finding.ts';

export async function checkDefaultMail({ mail, publicUrl }: Settings): Promise<Finding> {
  if (mail) return checkAccount('Mail', mail.primary, 'BELFRY_SMTP_URL');
  const result = isLoopback(publicUrl) ? 'keeps its mail in its Mailbox' : 'sends no mail';
  return findingsAbout('Mail').note(
    `BELFRY_SMTP_URL is not set, so a project without a mail server of its own ${result}.`,
  );
}

export async function checkProjectsMail(pool: pg.Pool, vault: Vault): Promise<Finding[]> {
  const { rows } = await pool.query<{ slug: string; settings: string }>(`
    SELECT slug, settings FROM "Provider" JOIN "Project" ON id = "projectId"
    WHERE channel = 'email' AND settings IS NOT NULL ORDER BY slug`);
  const checks = rows.flatMap(({ slug, settings }) => {
    const { primary, fallback } = vault.unseal(settings) as MailSettings;
    const accounts = fallback ? [primary, fallback] : [primary];
    return accounts.map((account) => checkAccount(`Mail of ${slug}`, account, "the project's mail settings"));
  });
  return Promise.all(checks);
}

/** Connects and logs in as a worker would, and sends nothing. */
async function checkAccount(subject: string, { smtp }: MailAccount, source: string): Promise<Finding> {
  const { ok, note, fail } = findingsAbout(subject);
  if (!smtp) return note('Resend cannot be checked without sending. Send a test mail from the console.');

  const server = `${smtp.host}:${smtp.port}`;
  const session = new SmtpSession(smtp);
  try {
    await session.connect();
    session.quit();
    return ok(`${server} answers${smtp.user ? ', and accepts the login' : ''}.`);
  } catch (error) {
    const { code, command, message } = error as SmtpFailure;
    // The reply to a login is not shown, since it may quote the password.
    return code === 'EAUTH' || command?.startsWith('AUTH')
      ? fail(`${server} refuses the login. Check the user and password in ${source}.`)
      : fail(`${server} cannot be used (${message}). Check the host, port and encryption in ${source}.`);
  }
}
