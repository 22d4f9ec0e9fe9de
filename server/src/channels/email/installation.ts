import type { Settings } from '../../platform/settings.ts';
import type { MailSettings } from './settings.ts';
import { mailSettingsFromUrl } from './smtp-url.ts';

const alreadyRead = new WeakMap<object, MailSettings>();

/** The provider of every project that has none of its own. It is the same object each time, so it can be recognised. */
export function installationMail({ smtp }: Pick<Settings, 'smtp'>): MailSettings | null {
  if (!smtp) return null;
  const mail = alreadyRead.get(smtp) ?? mailSettingsFromUrl(smtp.url, smtp.from);
  alreadyRead.set(smtp, mail);
  return mail;
}
