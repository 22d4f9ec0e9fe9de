import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';

const shell = new URL('../../scripts/shell.js', import.meta.url).href;

function runStep(exitCode: number) {
  const program = `for (let n = 1; n <= 200; n++) console.log('asset ' + n); console.error('a warning'); process.exitCode = ${exitCode}`;
  const script = `import { run } from '${shell}'; run(process.execPath, ['-e', process.argv[1]], { step: 'Building' })`;
  // Playwright sets FORCE_COLOR, of which Node warns if NO_COLOR is set too.
  const env = { ...process.env, FORCE_COLOR: undefined };
  return spawnSync(process.execPath, ['--input-type=module', '-e', script, program], {
    encoding: 'utf8',
    env,
  });
}

test('a step of the build prints one line, and all its output if it fails', () => {
  expect(runStep(0)).toMatchObject({ status: 0, stdout: 'Building…\n', stderr: '' });
  const failed = runStep(3);
  expect(failed.status).toBe(3);
  expect(failed.stderr).toMatch(/^asset 1\n[^]*asset 200\na warning\n\nBuilding failed\.\n$/);
});
