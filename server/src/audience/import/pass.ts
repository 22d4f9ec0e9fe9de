import type { Prisma, SubscriberImport } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { InputError } from '../../platform/input.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import {
  type Addition,
  applyBatch,
  applyForeignOptOuts,
  foreseeBatch,
  hasForeignOptOuts,
  noRows,
  tallyUp,
} from './apply.ts';
import type { Findings } from './at-once.ts';
import { type Batch, type ImportChoices, readList } from './reader.ts';
import { findingsOf, PASS_JOB, storedBytes } from './uploads.ts';

type Progress = Findings & { hasForeignOptOuts?: boolean };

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
    if (isReal && progress.hasForeignOptOuts) await applyForeignOptOuts(services, upload.projectId);
    const isUsable = progress.added + progress.existing > 0;
    ending = isUsable
      ? { state: isReal ? 'DONE' : 'CHECKED' }
      : { state: 'FAILED', problem: 'No row can be imported.' };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    ending = { state: 'FAILED', problem: error.message };
  }

  await db.$transaction(async (tx) => {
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
  const { db } = services;
  const { id: importId, projectId } = upload;
  let { rowsDone } = upload;
  let bytesDone = 0;
  async function* bytes(): AsyncGenerator<Uint8Array> {
    for await (const chunk of storedBytes(db, importId)) {
      yield chunk;
      bytesDone += chunk.length;
    }
  }

  const reader = await readList(services, projectId, bytes(), upload.choices as ImportChoices);
  const fresh = { ...noRows, columns: reader.columns, notes: [], unknownComponents: [] };
  let progress: Progress = rowsDone > 0 ? findingsOf(upload)! : fresh;

  /** Locks the import's row first, and so runs `step` only for the job that is up to date. */
  const commit = (through: number, step: (tx: Transaction) => Promise<Progress>): Promise<boolean> =>
    db.$transaction(async (tx) => {
      const { count } = await tx.subscriberImport.updateMany({
        where: { ...thisPass, rowsDone },
        data: { rowsDone: through, bytesDone },
      });
      if (count === 0) return false;
      [progress, rowsDone] = [await step(tx), through];
      const tally = progress as unknown as Prisma.InputJsonObject;
      await tx.subscriberImport.update({ where: { id: importId }, data: { tally } });
      return true;
    });

  async function forgetEarlierPass(tx: Transaction): Promise<Progress> {
    await tx.importRefusal.deleteMany({ where: { importId } });
    await tx.importSighting.deleteMany({ where: { importId } });
    return fresh;
  }

  async function take(tx: Transaction, batch: Batch): Promise<Progress> {
    const additions =
      upload.state === 'IMPORTING'
        ? await applyBatch(services, tx, projectId, batch)
        : await firstSightings(tx, importId, await foreseeBatch(services, tx, projectId, batch));
    await tx.importRefusal.createMany({ data: batch.refusals.map((refusal) => ({ importId, ...refusal })) });
    return {
      ...tallyUp(progress, batch, additions),
      columns: reader.columns,
      notes: [...new Set([...progress.notes, ...reader.notes])],
      unknownComponents: [...new Set([...progress.unknownComponents, ...reader.unknownComponents])],
      hasForeignOptOuts: progress.hasForeignOptOuts || hasForeignOptOuts(batch),
    };
  }

  if (rowsDone === 0 && !(await commit(0, forgetEarlierPass))) return null;
  for await (const batch of reader.batches(rowsDone)) {
    if (!(await commit(batch.through, (tx) => take(tx, batch)))) return null;
    if (stopping?.aborted) {
      await enqueue(db, PASS_JOB, { id: importId, pass: upload.pass });
      return null;
    }
  }
  return progress;
}

async function firstSightings(
  tx: Transaction,
  importId: string,
  found: Map<string, Addition>,
): Promise<Addition[]> {
  const rows = await tx.$queryRaw<{ hex: string }[]>`
    INSERT INTO "ImportSighting" ("importId", hash)
    SELECT ${importId}::uuid, decode(hex, 'hex') FROM unnest(${[...found.keys()]}::text[]) hex
    ON CONFLICT DO NOTHING RETURNING encode(hash, 'hex') AS hex`;
  return rows.map(({ hex }) => found.get(hex)!);
}
