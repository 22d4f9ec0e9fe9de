import { onTestFinished } from 'vitest';
import { testDatabase } from './database.ts';
import { linkTo } from './relay-to-database.ts';

/** A new database that the running test can stop, hang and bring back. */
export async function breakableDatabase() {
  const link = await linkTo(await testDatabase());
  onTestFinished(link.stop);
  return link;
}
