import { enlist, identityOf, lockSubscribers } from '../../audience/subscribers/enlist.ts';
import { unsubscribeAll } from '../../audience/subscribers/leave.ts';
import { dropStandIns, type Identity, recordOptOuts } from '../../audience/subscribers/opt-outs.ts';
import { lockRecipientsByHash } from '../../ledger/recipient-locks.ts';
import type { Transaction } from '../../platform/database.ts';
import { noteDepartures } from './departures.ts';
import type { Pass } from './picture.ts';
import { type Plan, planBatch, planRecognitions } from './plan.ts';
import type { Batch } from './reader.ts';
import type { Tally } from './tally.ts';

const SWEEP_SIZE = 5000;

/** One transaction's share of a pass. */
export type Step = (tx: Transaction) => Promise<Tally>;

export function batchStep(pass: Pass, batch: Batch): Step {
  return (tx) => carryOut(pass, tx, () => planBatch(pass, tx, batch));
}

/** What is left after the last batch: looking for the people whom foreign opt-outs name. */
export async function* closingSteps(pass: Pass): AsyncGenerator<Step> {
  const { hasHashes, foreignKeys } = pass.reader;
  if (!hasHashes || foreignKeys.size === 0) return;
  for await (const people of everyoneListed(pass)) {
    if (people.length > 0) yield (tx) => carryOut(pass, tx, () => planRecognitions(pass, tx, people));
  }
}

async function carryOut(pass: Pass, tx: Transaction, makePlan: () => Promise<Plan>): Promise<Tally> {
  const { services, projectId, isDryRun } = pass;
  if (isDryRun) return (await makePlan()).tally;
  await lockSubscribers(tx, projectId);
  const { tally, optOuts, newcomers, recognised, departures, toLock } = await makePlan();
  await lockRecipientsByHash(tx, toLock);
  const subscribed = await recordOptOuts(services.vault, tx, projectId, optOuts);
  if (subscribed.length > 0) await unsubscribeAll(tx, subscribed);
  if (recognised.length > 0) await dropStandIns(tx, projectId, recognised);
  if (newcomers.length > 0) await enlist(services, tx, projectId, newcomers);
  await noteDepartures(pass, departures);
  return tally;
}

/** Those on the list, and those whom a dry run would have added. */
async function* everyoneListed({ services: { db }, projectId, notebook }: Pass): AsyncGenerator<Identity[]> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const page: { id: number; channel: string; address: string; contact: string | null }[] =
      await db.$queryRaw`
      SELECT s.id, r.channel, r.address, s.contact
      FROM "Subscriber" s, LATERAL (SELECT channel, address FROM "Recipient" WHERE id = s.id LIMIT 1) r
      WHERE s."projectId" = ${projectId}::uuid AND s.id > ${after} AND r.address IS NOT NULL
      ORDER BY s.id LIMIT ${SWEEP_SIZE}`;
    yield page.map(identityOf);
    after = page.at(-1)?.id;
  }
  for await (const page of notebook.pages(db))
    yield page.flatMap((entry) => ('person' in entry && entry.person) || []);
}
