import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sms, type SmsSettings } from '../../../channels/sms/sms.ts';
import { replaceFile } from '../../../platform/files.ts';
import type { Services } from '../../../platform/services.ts';
import { ACCOUNTS_TOPIC } from './account.ts';

type Tokens = Map<string, string>;

/**
 * Gives a project's auth token without the database, so that a STOP can be verified while that is away. The tokens
 * are also kept in the data folder, encrypted, for a process that starts during an outage.
 */
export function rememberAuthTokens(services: Services): (projectId: string) => Promise<string | undefined> {
  const { db, vault, live, log, settings } = services;
  const file = join(settings.dataDir, 'twilio-tokens');
  let tokens: Tokens | undefined;

  async function read(): Promise<void> {
    const providers = await db.provider.findMany({ where: { channel: sms.kind } });
    tokens = new Map(
      providers.flatMap(({ projectId, settings: sealed }) =>
        sealed ? [[projectId, (vault.unseal(sealed) as SmsSettings).authToken]] : [],
      ),
    );
    await (tokens.size > 0 ? replaceFile(file, vault.seal([...tokens])) : rm(file, { force: true }));
  }

  const saved = (): Promise<Tokens | undefined> =>
    readFile(file, 'utf8')
      .then((sealed) => new Map(vault.unseal(sealed) as [string, string][]))
      .catch(() => undefined);
  const refresh = (): void =>
    void read().catch((error: Error) => log.debug({ cause: error.message }, 'sms_accounts_not_read'));
  live.listen(ACCOUNTS_TOPIC, refresh);
  refresh();
  return async (projectId) => (tokens ?? (await saved()))?.get(projectId);
}
