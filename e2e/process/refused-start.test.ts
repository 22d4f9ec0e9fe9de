import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { type Belfry, expect, test } from '../support/belfry.ts';
import { freePort } from '../support/process.ts';

/** The one line that a failed start prints. It leaves no database running. */
async function refusal(belfry: Belfry, env: Record<string, string> = {}) {
  const refused = belfry.launch({ env });
  expect(await refused.ended).toBe(1);
  expect(refused.output).toMatch(/^belfry: [^\n]+\n$/);
  expect(existsSync(join(belfry.dataDir, 'postgres/postmaster.pid'))).toBe(false);
  return refused.errors;
}

test('a port in use is named', async ({ belfry }) => {
  const port = belfry.env.BELFRY_PORT;
  const occupant = createServer().listen(Number(port), '127.0.0.1').unref();
  await once(occupant, 'listening');
  expect(await refusal(belfry)).toContain(`Port ${port} on 127.0.0.1 is already in use`);
  occupant.close();
});

test('a bad setting is named before anything is created', async ({ belfry }) => {
  expect(await refusal(belfry, { BELFRY_PUBLIC_URL: 'status.example.com' })).toContain('BELFRY_PUBLIC_URL');
  expect(existsSync(belfry.dataDir)).toBe(false);
});

test('a data folder that cannot be made is named', async ({ belfry }) => {
  writeFileSync(belfry.dataDir, 'a file, not a folder');
  expect(await refusal(belfry)).toContain(belfry.dataDir);
});

test('an unreachable database is named, without its password', async ({ belfry }) => {
  const address = `127.0.0.1:${await freePort()}`;
  const line = await refusal(belfry, { DATABASE_URL: `postgres://belfry:hunter2@${address}/belfry` });
  expect(line).toContain(`ECONNREFUSED ${address}`);
  expect(line).not.toContain('hunter2');
});

test('a wrong or lost secret key stops the start, and no new key is made', async ({ belfry }) => {
  await (await belfry.start({ role: 'worker' })).stop();
  expect(await refusal(belfry, { BELFRY_SECRET_KEY: 'x'.repeat(32) })).toContain(
    'BELFRY_SECRET_KEY does not match',
  );

  const keyFile = join(belfry.dataDir, 'secret-key');
  rmSync(keyFile);
  expect(await refusal(belfry)).toContain(`restore ${keyFile}`);
  expect(existsSync(keyFile)).toBe(false);
});
