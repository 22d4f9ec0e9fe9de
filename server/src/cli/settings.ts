import { installationMail } from '../channels/email/installation.ts';
import { readVariables, type Settings } from '../platform/settings.ts';
import { StartError } from '../platform/start-error.ts';

/** The environment's variables, with every mistake in them found before anything starts. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  const settings = readVariables(env);
  try {
    installationMail(settings);
  } catch (error) {
    throw new StartError((error as Error).message);
  }
  return settings;
}
