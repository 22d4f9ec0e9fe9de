import type pg from 'pg';
import { installationMail } from '../../channels/email/installation.ts';
import { parseMailbox } from '../../channels/email/mailbox.ts';
import { OAuthError } from '../../channels/email/oauth-login.ts';
import type { MailAccount, MailSettings } from '../../channels/email/settings.ts';
import { smtpAccount } from '../../channels/email/smtp-account.ts';
import { type SmtpFailure, SmtpSession } from '../../channels/email/smtp-session.ts';
import { systemClock } from '../../platform/clock.ts';
import { HttpClient } from '../../platform/http/client.ts';
import type { Settings } from '../../platform/settings.ts';
import { isLoopback } from '../../platform/urls.ts';
import type { Vault } from '../../platform/vault.ts';
import { type Diagnosis, diagnosesOf } from './diagnosis.ts';

export async function checkDefaultMail(settings: Settings): Promise<Diagnosis> {
  const { publicUrl } = settings;
  const mail = installationMail(settings);
  if (mail)
    return checkAccount(settings, mail.from, mail.primary, { subject: 'Mail', source: 'BELFRY_SMTP_URL' });
  const result = isLoopback(publicUrl) ? 'keeps its mail in its Mailbox' : 'sends no mail';
  return diagnosesOf('Mail').note(
    `BELFRY_SMTP_URL is not set, so a project without a mail server of its own ${result}.`,
  );
}

export async function checkProjectsMail(
  installation: Settings,
  pool: pg.Pool,
  vault: Vault,
): Promise<Diagnosis[]> {
  const { rows } = await pool.query<{ slug: string; settings: string }>(`
    SELECT slug, settings FROM "Provider" JOIN "Project" ON id = "projectId"
    WHERE channel = 'email' AND settings IS NOT NULL ORDER BY slug`);
  const checks = rows.flatMap(({ slug, settings }) => {
    const { from, primary, fallback } = vault.unseal(settings) as MailSettings;
    const accounts = fallback ? [primary, fallback] : [primary];
    const names = { subject: `Mail of ${slug}`, source: "the project's mail settings" };
    return accounts.map((account) => checkAccount(installation, from, account, names));
  });
  return Promise.all(checks);
}

/** Connects and logs in as a worker would, and sends nothing. */
async function checkAccount(
  { publicUrl, allowPrivateTargets }: Settings,
  from: string,
  { smtp }: MailAccount,
  { subject, source }: { subject: string; source: string },
): Promise<Diagnosis> {
  const { ok, note, fail } = diagnosesOf(subject);
  if (!smtp) return note('Resend cannot be checked without sending. Send a test mail from the console.');

  const server = `${smtp.host}:${smtp.port}`;
  const http = new HttpClient({ allowPrivate: allowPrivateTargets });
  const account = smtpAccount(smtp, parseMailbox(from)!, { http, clock: systemClock, publicUrl });
  const session = new SmtpSession(account);
  try {
    await session.connect();
    session.quit();
    return ok(
      `${server} answers to the greeting name ${account.ehloName}${smtp.user ? ', and accepts the login' : ''}.`,
    );
  } catch (error) {
    const { code, command, message, cause } = error as SmtpFailure;
    if (cause instanceof OAuthError)
      return fail(`${server} cannot be logged in to with ${source}. ${message}`);
    // The reply to a login is not shown, since it may quote the password.
    return code === 'EAUTH' || command?.startsWith('AUTH')
      ? fail(`${server} refuses the login. Check the user and password in ${source}.`)
      : fail(
          `${server} cannot be used (${message}). Check the host, port, encryption and greeting name in ${source}.`,
        );
  } finally {
    await http.close();
  }
}
