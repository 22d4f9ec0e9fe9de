import { readFileSync } from 'node:fs';
import { plainWords } from '../../platform/plain-words.ts';
import { type MailSettings, mailSettings, type SmtpSettings } from './settings.ts';

const usualPorts = { implicit: 465, starttls: 587, none: 25 };

/** The URL's options, by the setting that each gives. */
const generalOptions = { tls: 'tls', ehloName: 'ehlo', perSecond: 'rate', kind: 'oauth' };
const oauthOptions = {
  tenant: 'tenant',
  clientId: 'client_id',
  clientSecret: 'client_secret',
  refreshToken: 'refresh_token',
  serviceAccountKey: 'key_file',
  tokenUrl: 'token_url',
};
const options: Record<string, string> = { ...generalOptions, ...oauthOptions };

/** Reads `BELFRY_SMTP_URL` and `BELFRY_MAIL_FROM`. Its errors never repeat the URL, which holds a password. */
export function mailSettingsFromUrl(smtpUrl: string, from: string | undefined): MailSettings {
  const url = URL.canParse(smtpUrl) ? new URL(smtpUrl) : null;
  // A path or fragment is the rest of a password that was not encoded.
  if (!url?.hostname || !/^smtps?:$/.test(url.protocol) || url.pathname.length > 1 || url.hash) {
    throw new Error(
      'BELFRY_SMTP_URL must look like smtp://user:password@host:587 or smtps://user:password@host:465, with the user and password percent-encoded.',
    );
  }
  if (!from) throw new Error('BELFRY_MAIL_FROM must name the sender when BELFRY_SMTP_URL is set.');
  const given = url.searchParams;
  checkOptionNames(given);

  const host = url.hostname.replace(/^\[|\]$/g, '').toLowerCase();
  const tls = tlsMode(url, host);
  const smtp = {
    host,
    port: url.port ? Number(url.port) : usualPorts[tls],
    tls,
    user: decode(url.username),
    password: decode(url.password),
    ehloName: given.get('ehlo') ?? undefined,
    oauth: given.has('oauth') ? oauthOf(given) : undefined,
  };
  const perSecond = given.has('rate') ? Number(given.get('rate')) : undefined;
  const { data, error } = mailSettings.safeParse(
    { from, perSecond, primary: { smtp } },
    { error: plainWords },
  );
  if (data) return data;
  const { path, message } = error.issues[0]!;
  const field = String(path.at(-1));
  const setting = field === 'from' ? 'BELFRY_MAIL_FROM' : `The ${options[field] ?? field} in BELFRY_SMTP_URL`;
  throw new Error(`${setting} is not valid. ${message}`);
}

function checkOptionNames(given: URLSearchParams): void {
  const known = Object.values(given.has('oauth') ? options : generalOptions);
  if ([...given.keys()].every((name) => known.includes(name) && given.getAll(name).length === 1)) return;
  throw new Error(
    `BELFRY_SMTP_URL takes options as in ?tls=none&rate=14, each once: ${Object.values(generalOptions).join(', ')}; and with oauth: ${Object.values(oauthOptions).join(', ')}.`,
  );
}

function tlsMode(url: URL, host: string): SmtpSettings['tls'] {
  const chosen = url.searchParams.get('tls');
  if (url.protocol === 'smtps:' && chosen === null) return 'implicit';
  if (url.protocol === 'smtp:') {
    if (chosen === 'none' || chosen === 'starttls') return chosen;
    if (chosen === null) return /^(localhost|127(\.\d+){3}|::1)$/.test(host) ? 'none' : 'starttls';
  }
  throw new Error('BELFRY_SMTP_URL takes only tls=none or tls=starttls, and only after smtp://.');
}

function oauthOf(given: URLSearchParams): object {
  const fields = Object.entries(oauthOptions).map(([field, option]) => [field, given.get(option)] as const);
  const keyFile = given.get('key_file');
  return {
    ...Object.fromEntries(fields),
    kind: given.get('oauth'),
    serviceAccountKey: keyFile && readKeyFile(keyFile),
  };
}

function readKeyFile(path: string): string {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`The key_file in BELFRY_SMTP_URL cannot be read (${code}).`, { cause: error });
  }
}

function decode(part: string): string | undefined {
  try {
    return decodeURIComponent(part) || undefined;
  } catch {
    throw new Error('In the user and password of BELFRY_SMTP_URL, write % as %25.');
  }
}
