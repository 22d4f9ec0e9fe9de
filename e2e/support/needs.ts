import { test } from '@playwright/test';

/** Skips a test that this machine cannot run. In CI, where every test must run, it fails instead. */
export function needs(what: string, isThere: boolean) {
  if (process.env.CI && !isThere) throw new Error(`This test needs ${what}.`);
  test.skip(!isThere, `It needs ${what}.`);
}
