import { expect, test } from '@playwright/test';
import { needs } from '../support/needs.ts';
import { Process } from '../support/process.ts';
import { canRunPostfix } from './postfix.ts';

test('every benchmark runs, at a small size', async () => {
  needs("Postfix's smtp-sink, or apt to fetch it", canRunPostfix());
  test.setTimeout(600_000);
  const bench = new Process(
    process.execPath,
    '--import tsx e2e/bench/main.ts --scale 0.003 --rounds 1 --trial'.split(' '),
    {},
  );

  expect(await bench.ended, bench.output).toBe(0);
  for (const work of [
    '300 mails',
    'an update',
    'DKIM',
    'STARTTLS',
    'database 20 ms away',
    'second worker',
    '20 customer groups',
    '14 a second allowed',
    '60 web pushes',
    '60 webhook subscribers',
    'a page of 40 components',
    'the latest of \\d+ checks',
    'a new alert group',
    'importing 3,000 rows',
    '3,000 mails',
  ]) {
    expect(bench.output).toMatch(new RegExp(`^\\|.*${work}.*\\| [\\d,.]+ [/m]?s \\|`, 'm'));
  }
});
