import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { loadConfig } from '../../src/config/load.ts';

export const SIGNING_SECRET = `whsec_${'a'.repeat(32)}`;

export function folder() {
  const made = mkdtempSync(join(tmpdir(), 'belfry-config-'));
  onTestFinished(() => rmSync(made, { recursive: true }));
  return made;
}

export async function load(toml: string | Buffer, env: Record<string, string> = {}, where = folder()) {
  const configFile = join(where, 'belfry.toml');
  writeFileSync(configFile, toml);
  return (await loadConfig({ configFile, allowPrivateTargets: ['127.0.0.1/32'] }, env))!;
}
