import { type MailSettings, mailSettings, type SmtpSettings } from './settings.ts';

const usualPorts = { implicit: 465, starttls: 587, none: 25 };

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

  const host = url.hostname.replace(/^\[|\]$/g, '').toLowerCase();
  const tls = tlsMode(url, host);
  const smtp = {
    host,
    port: url.port ? Number(url.port) : usualPorts[tls],
    tls,
    user: decode(url.username),
    password: decode(url.password),
  };
  const { data, error } = mailSettings.safeParse({ from, primary: { smtp } });
  if (data) return data;
  const { path, message } = error.issues[0]!;
  const setting = path[0] === 'from' ? 'BELFRY_MAIL_FROM' : `The ${String(path.at(-1))} in BELFRY_SMTP_URL`;
  throw new Error(`${setting} is not valid. ${message}`);
}

function tlsMode(url: URL, host: string): SmtpSettings['tls'] {
  if (url.protocol === 'smtps:' && !url.search) return 'implicit';
  if (url.protocol === 'smtp:') {
    if (url.search === '?tls=none') return 'none';
    if (url.search === '?tls=starttls') return 'starttls';
    if (!url.search) return /^(localhost|127(\.\d+){3}|::1)$/.test(host) ? 'none' : 'starttls';
  }
  throw new Error('BELFRY_SMTP_URL takes only ?tls=none or ?tls=starttls, and only after smtp://.');
}

function decode(part: string): string | undefined {
  try {
    return decodeURIComponent(part) || undefined;
  } catch {
    throw new Error('In the user and password of BELFRY_SMTP_URL, write % as %25.');
  }
}
