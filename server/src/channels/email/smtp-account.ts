import type { ChannelTools } from '../channel.ts';
import type { Mailbox } from './mailbox.ts';
import { OAuthLogin } from './oauth-login.ts';
import type { SmtpSettings } from './settings.ts';

/** A server's settings, with what all connections to it share. */
export interface SmtpAccount extends SmtpSettings {
  ehloName: string;
  oauthLogin?: OAuthLogin;
}

export function smtpAccount(
  settings: SmtpSettings,
  sender: Mailbox,
  tools: Pick<ChannelTools, 'http' | 'clock' | 'publicUrl'>,
): SmtpAccount {
  const { ehloName, user, oauth } = settings;
  return {
    ...settings,
    ehloName: ehloName || realHostOf(tools.publicUrl) || sender.domain,
    oauthLogin: oauth && user ? new OAuthLogin(user, oauth, tools) : undefined,
  };
}

/** Relays refuse a greeting that names an address, a single word or localhost. */
function realHostOf(url = ''): string | undefined {
  const host = URL.parse(url)?.hostname.replace(/\.$/, '') ?? '';
  return /\.(?!(\d+|localhost)$)[^.]+$/.test(host) ? host : undefined;
}
