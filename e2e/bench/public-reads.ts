import { request } from 'undici';
import { pageQuery } from '../../status-widget/src/page-query.ts';
import { median } from './report.ts';
import type { Rig } from './rig.ts';

export const READS_PER_SECOND = 200;

export function askPublic({ belfry }: Rig, query: string, variables?: object) {
  const headers = { 'content-type': 'application/json' };
  return request(`${belfry.url}/public/graphql`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ query, variables }),
  });
}

/** Reads the hosted page and the widget's query in turn, at a steady rate, until `until` resolves. */
export async function readSteadily(rig: Rig, until: Promise<unknown>) {
  const readers = [
    () => request(`${rig.belfry.url}/status/shop`),
    () => askPublic(rig, pageQuery, { project: 'shop' }),
  ];
  const read = async (index: number) => {
    const began = performance.now();
    const { statusCode, body } = await readers[index % 2]();
    const failed = statusCode !== 200 || (await body.text()).startsWith('{"errors"');
    return failed ? NaN : performance.now() - began;
  };

  const reads: Promise<number>[] = [];
  const began = performance.now();
  const timer = setInterval(() => {
    while (reads.length < ((performance.now() - began) / 1000) * READS_PER_SECOND) {
      reads.push(read(reads.length).catch(() => NaN));
    }
  }, 20);
  await until.finally(() => clearInterval(timer));
  const times = await Promise.all(reads);
  return { reads: times.length, errors: times.filter(Number.isNaN).length, ms: median(times) };
}

/** How often PostgreSQL has read the tables that the page and the widget are made from, and sending is not. */
export async function statusLookups({ belfry }: Rig) {
  const [row] = await belfry.sql(`
    SELECT sum(seq_scan + idx_scan) AS lookups FROM pg_stat_user_tables
    WHERE relname IN ('Component', 'ComponentGroup', 'Incident', 'Maintenance')`);
  return Number(row.lookups);
}
