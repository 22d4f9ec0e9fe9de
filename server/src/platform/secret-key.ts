import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type pg from 'pg';
import { createOnce, ifThere } from './files.ts';
import type { Settings } from './settings.ts';
import { StartError } from './start-error.ts';
import { Vault } from './vault.ts';

/**
 * The key from the settings or the data folder. A database remembers the first key that it meets and refuses
 * any other, with which stored secrets could not be read and every link in sent mail would break.
 */
export async function matchingSecretKey(settings: Settings, pool: pg.Pool): Promise<string> {
  const file = join(settings.dataDir, 'secret-key');
  const key = settings.secretKey ?? (await keyFromFile(file, pool));
  const keyCheck = new Vault(key).hash('installation', '').toString('hex');

  await pool.query('INSERT INTO "Installation" ("keyCheck") VALUES ($1) ON CONFLICT DO NOTHING', [keyCheck]);
  if ((await storedCheck(pool)) !== keyCheck) {
    const source = settings.secretKey ? 'BELFRY_SECRET_KEY' : file;
    throw new StartError(
      `The secret key in ${source} does not match the one that this database was set up with.`,
    );
  }
  return key;
}

/** The key that was used before, unchecked, for when there is no database to check it against. */
export async function knownSecretKey({ secretKey, dataDir }: Settings): Promise<string | null> {
  return secretKey ?? (await ifThere(readFile(join(dataDir, 'secret-key'), 'utf8')))?.trim() ?? null;
}

async function storedCheck(pool: pg.Pool): Promise<string | undefined> {
  const { rows } = await pool.query<{ keyCheck: string }>('SELECT "keyCheck" FROM "Installation"');
  return rows[0]?.keyCheck;
}

async function keyFromFile(file: string, pool: pg.Pool): Promise<string> {
  const databaseHasKey = (await storedCheck(pool)) !== undefined;
  if (!existsSync(file)) {
    if (databaseHasKey) {
      throw new StartError(`This database needs its secret key. Set BELFRY_SECRET_KEY, or restore ${file}.`);
    }
    await createOnce(file, `${randomBytes(32).toString('base64url')}\n`);
  }
  return (await readFile(file, 'utf8')).trim();
}
