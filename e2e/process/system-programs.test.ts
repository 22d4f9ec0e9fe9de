import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Belfry, expect, test } from '../support/belfry.ts';
import { needs } from '../support/needs.ts';

/** Asks for Chromium on a system whose only programs are the given shell scripts. */
async function provideChromium(belfry: Belfry, programs: Record<string, string>) {
  const bin = join(belfry.folder, 'bin');
  mkdirSync(bin);
  symlinkSync('/usr/bin/env', join(bin, 'env'));
  for (const [name, script] of Object.entries({ sudo: 'shift; exec "$@"', ...programs })) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const script = "import { chromium, provide } from './scripts/system-programs.ts'; provide(chromium);";
  const args = ['--import=tsx', '--input-type=module', '--eval', script];
  const asking = belfry.run(process.execPath, args, { PATH: bin, CHROMIUM_PATH: '' });
  return { status: await asking.ended, output: asking.output, bin };
}

// Elsewhere, Chromium is also found outside PATH.
test.beforeEach(() => needs('Linux', process.platform === 'linux'));

test('a missing program is announced and installed with apt', async ({ belfry }) => {
  const { status, output, bin } = await provideChromium(belfry, {
    'apt-get': 'echo "$@" >> "$PATH/chromium"',
  });
  expect(status).toBe(0);
  expect(output).toContain('Chromium is not installed');
  expect(readFileSync(join(bin, 'chromium'), 'utf8')).toMatch(/update\n.*satisfy --yes .*chromium/);
});

test('where it cannot be installed, the line to run is printed', async ({ belfry }) => {
  const { status, output } = await provideChromium(belfry, { 'apt-get': 'exit 100' });
  expect(status).toBe(1);
  expect(output).toContain("sudo apt-get update && sudo apt-get satisfy -y 'chromium | chromium-browser'");
});
