import { z } from 'zod';
import { installationMail } from '../channels/email/installation.ts';
import type { OAuthSettings } from '../channels/email/oauth-settings.ts';
import { type MailAccount, type MailSettings, mailSettings } from '../channels/email/settings.ts';
import type { Project } from '../generated/prisma/client.ts';
import { inputError, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { isLoopback } from '../platform/urls.ts';
import { resumeLanes } from './lanes.ts';
import { saveProvider } from './providers.ts';
import { mailLane } from './recipients.ts';

/** What a project asked for: the installation's mail, a provider of its own, or no mail. */
export type MailChoice = 'DEFAULT' | 'OWN' | 'NONE';

export interface MailSetup {
  choice: MailChoice;
  /** What comes of that choice. */
  mode: 'SENT' | 'CAPTURED' | 'OFF';
  settings: MailSettings | null;
}

export async function mailSetup({ db, vault, settings }: Services, projectId: string): Promise<MailSetup> {
  const own = await db.provider.findUnique({ where: { projectId_channel: { projectId, channel: 'email' } } });
  if (own?.settings)
    return { choice: 'OWN', mode: 'SENT', settings: vault.unseal(own.settings) as MailSettings };
  if (own) return { choice: 'NONE', mode: 'OFF', settings: null };
  if (settings.smtp) return { choice: 'DEFAULT', mode: 'SENT', settings: installationMail(settings) };
  return { choice: 'DEFAULT', mode: isLoopback(settings.publicUrl) ? 'CAPTURED' : 'OFF', settings: null };
}

export interface MailSetupInput {
  choice: MailChoice;
  settings?: { primary: object; fallback?: object | null } | null;
}

export async function setMailSetup(
  services: Services,
  project: Project,
  input: MailSetupInput,
): Promise<void> {
  if (input.choice !== 'DEFAULT') {
    const settings = input.choice === 'OWN' ? await checkedMailSettings(services, project, input) : null;
    return saveProvider(services, project.id, 'email', settings);
  }
  await services.db.provider.deleteMany({ where: { projectId: project.id, channel: 'email' } });
  await resumeLanes(services, mailLane(project.id));
}

/** Checks typed settings, filling in the secrets that were left out from those stored. */
export async function checkedMailSettings(
  services: Services,
  project: Project,
  { settings }: Pick<MailSetupInput, 'settings'>,
): Promise<MailSettings> {
  const present = await mailSetup(services, project.id);
  const own = present.choice === 'OWN' ? present.settings : null;
  const stored = [own?.primary, own?.fallback];
  const typed = settings && {
    ...settings,
    primary: withSecrets(settings.primary, stored),
    fallback: settings.fallback && withSecrets(settings.fallback, stored),
  };
  const given = z.custom(Boolean, 'Give the settings of the provider.');
  const checked = parseInput(given.pipe(mailSettings), typed, ['settings']);
  for (const which of ['primary', 'fallback'] as const) {
    const account = checked[which];
    refuseIfGuarded(services, account?.resend?.baseUrl, [which, 'resend', 'baseUrl']);
    refuseIfGuarded(services, account?.smtp?.oauth?.tokenUrl, [which, 'smtp', 'oauth', 'tokenUrl']);
  }
  return checked;
}

function refuseIfGuarded({ http }: Services, url: string | null | undefined, path: string[]): void {
  const refusal = url && http.team.refusal(url);
  if (refusal) throw inputError('NOT_ALLOWED', ['settings', ...path], refusal);
}

/** A stored password is only ever sent to the server that it was entered for. */
function withSecrets({ smtp, resend }: MailAccount, stored: (MailAccount | null | undefined)[]): MailAccount {
  const sameSmtp = stored.find(
    (one) => one?.smtp && one.smtp.host === smtp?.host && one.smtp.port === smtp.port,
  )?.smtp;
  const sameResend = stored.find(
    (one) => one?.resend && (one.resend.baseUrl ?? null) === (resend?.baseUrl ?? null),
  )?.resend;
  const storedKey = stored.find((one) => one?.smtp?.dkim && one.smtp.dkim.domain === smtp?.dkim?.domain)?.smtp
    ?.dkim;
  return {
    smtp: smtp && {
      ...smtp,
      password: smtp.password || (smtp.oauth ? null : sameSmtp?.password),
      oauth: smtp.oauth && withOAuthSecrets(smtp.oauth, sameSmtp?.oauth),
      dkim: smtp.dkim && { ...smtp.dkim, privateKey: smtp.dkim.privateKey || (storedKey?.privateKey ?? '') },
    },
    resend: resend && {
      ...resend,
      apiKey: resend.apiKey || (sameResend?.apiKey ?? ''),
      webhookSecret: resend.webhookSecret || sameResend?.webhookSecret,
    },
  };
}

/** Likewise, stored OAuth secrets only ever go to the token address that they were entered for. */
function withOAuthSecrets(typed: OAuthSettings, stored: OAuthSettings | null | undefined): OAuthSettings {
  if (stored?.kind !== typed.kind || (stored.tokenUrl ?? null) !== (typed.tokenUrl ?? null)) return typed;
  return {
    ...typed,
    clientSecret: typed.clientSecret || stored.clientSecret,
    refreshToken: typed.refreshToken || stored.refreshToken,
    serviceAccountKey: typed.serviceAccountKey || stored.serviceAccountKey,
  };
}
