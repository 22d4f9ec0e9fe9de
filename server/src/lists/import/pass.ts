import { Readable } from 'node:stream';
import type { Prisma, SubscriberImport } from '../../generated/prisma/client.ts';
import { longTransaction, type Transaction } from '../../platform/database.ts';
import { InputError } from '../../platform/input.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { batchStep, closingSteps, type Step } from './apply.ts';
import type { Findings } from './at-once.ts';
import { storedNotebook } from './notebook.ts';
import type { Pass } from './picture.ts';
import { type Batch, type ImportChoices, readList } from './reader.ts';
import { forgetRefusals, storeRefusals } from './report.ts';
import { noRows, sumOf, type Tally } from './tally.ts';
import { findingsOf, storedBytes } from './uploads.ts';

type Progress = Findings & { foreignKeys?: string[] };

/**
 * Goes through an upload once, as a dry run or for real. Each batch commits with the count of rows done, so after
 * a restart it goes on from there, and of two jobs on the same pass one stops.
 */
export async function passOverImport(
  services: Services,
  { id, pass }: { id: string; pass: number },
  stopping?: AbortSignal,
): Promise<void> {
  const { db, log } = services;
  const where: Prisma.SubscriberImportWhereInput = { id, pass, state: { in: ['CHECKING', 'IMPORTING'] } };
  const upload = await db.subscriberImport.findFirst({ where });
  if (!upload) return;

  let ending: Prisma.SubscriberImportUpdateManyMutationInput;
  try {
    const progress = await readRest(services, upload, where, stopping);
    if (!progress) return;
    const isReal = upload.state === 'IMPORTING';
    const isUsable = progress.added + progress.existing > 0;
    // Nothing can be mapped any more, and a name in the wrong column would outlive its owner's erasure here.
    const tally = asJson({ ...progress, unknownComponents: [] });
    if (!isUsable) ending = { state: 'FAILED', problem: 'No row can be imported.' };
    else ending = isReal ? { state: 'DONE', tally } : { state: 'CHECKED' };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    ending = { state: 'FAILED', problem: error.message };
  }

  await longTransaction(db, async (tx) => {
    const { count } = await tx.subscriberImport.updateMany({
      where,
      data: { ...ending, bytesDone: upload.bytes },
    });
    if (count === 0) return;
    await tx.importSighting.deleteMany({ where: { importId: id } });
    if (ending.state === 'DONE') await tx.importChunk.deleteMany({ where: { importId: id } });
  });
  log.info({ importId: id, state: ending.state }, 'import_pass_ended');
}

/** Gives null if the pass is no longer this job's, as when its worker stops and leaves the rest to the next. */
async function readRest(
  services: Services,
  upload: SubscriberImport,
  thisPass: Prisma.SubscriberImportWhereInput,
  stopping?: AbortSignal,
): Promise<Progress | null> {
  const { db, ledgerDb } = services;
  const { id: importId, projectId } = upload;
  let { rowsDone } = upload;
  let bytesDone = 0;
  async function* bytes(): AsyncGenerator<Uint8Array> {
    for await (const chunk of storedBytes(services, importId)) {
      yield chunk;
      bytesDone += chunk.length;
    }
  }

  const reader = await readList(services, projectId, bytes(), upload.choices as ImportChoices);
  const isDryRun = upload.state === 'CHECKING';
  const pass: Pass = { services, projectId, reader, isDryRun, notebook: storedNotebook(importId) };
  let progress: Progress = findingsOf(upload);
  for (const key of progress.foreignKeys ?? []) reader.foreignKeys.add(key);

  /** Locks the import's row first, and so runs `step` only for the job that is up to date. */
  const commit = (through: number, step: Step): Promise<boolean> =>
    longTransaction(ledgerDb, async (tx) => {
      const [locked] = await tx.subscriberImport.updateManyAndReturn({
        where: { ...thisPass, rowsDone },
        data: { rowsDone: through, bytesDone },
      });
      if (!locked) return false;
      const before = findingsOf(locked);
      progress = {
        ...sumOf(before, await step(tx)),
        columns: reader.columns,
        notes: [...new Set([...before.notes, ...reader.notes])],
        unknownComponents: [...new Set([...before.unknownComponents, ...reader.unknownComponents])],
        foreignKeys: [...reader.foreignKeys],
      };
      rowsDone = through;
      await tx.subscriberImport.update({ where: { id: importId }, data: { tally: asJson(progress) } });
      return true;
    });

  async function forgetEarlierPass(tx: Transaction): Promise<Tally> {
    await forgetRefusals(tx, importId);
    await tx.importSighting.deleteMany({ where: { importId } });
    return noRows;
  }

  async function take(tx: Transaction, batch: Batch): Promise<Tally> {
    const tally = await batchStep(pass, batch)(tx);
    await storeRefusals(services, tx, upload, reader.columns, batch);
    return tally;
  }

  if (rowsDone === 0 && !(await commit(0, forgetEarlierPass))) return null;
  for await (const batch of oneAhead(reader.batches(rowsDone))) {
    if (!(await commit(batch.through, (tx) => take(tx, batch)))) return null;
    if (stopping?.aborted) {
      await enqueue(db, 'passOverImport', { id: importId, pass: upload.pass });
      return null;
    }
  }
  for await (const step of closingSteps(pass)) if (!(await commit(rowsDone, step))) return null;
  return progress;
}

/** Reads the next batch while PostgreSQL works on this one. */
function oneAhead(batches: AsyncIterable<Batch>): AsyncIterable<Batch> {
  return Readable.from(batches, { highWaterMark: 1 });
}

function asJson(progress: Progress): Prisma.InputJsonObject {
  return progress as unknown as Prisma.InputJsonObject;
}
