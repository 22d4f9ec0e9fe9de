import { type ImportState, Prisma, type SubscriberImport } from '../../generated/prisma/client.ts';
import { type Database, longTransaction } from '../../platform/database.ts';
import { inputError, line, parseInput } from '../../platform/input.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { DAY_MS } from '../../platform/time.ts';
import type { Findings } from './at-once.ts';
import { followsOfRows } from './follows.ts';
import { parseChoices } from './reader.ts';
import { noRows } from './tally.ts';

const MAX_BYTES = 1024 ** 3;
const CHUNK_BYTES = 256 * 1024;
/** A file holds addresses, of people who may since have asked to be erased. */
const KEEP_UNSTARTED_MS = DAY_MS;
const KEEP_REPORT_MS = 7 * DAY_MS;

export function findingsOf({ tally }: SubscriberImport): Findings {
  return { ...noRows, columns: [], notes: [], unknownComponents: [], ...(tally as Partial<Findings> | null) };
}

/** Stores a file as it arrives, and has it checked. */
export async function receiveUpload(
  services: Services,
  projectId: string,
  name: unknown,
  body: AsyncIterable<Buffer>,
): Promise<SubscriberImport> {
  const { db, clock, vault } = services;
  const fileName = parseInput(line(255), name, ['name']) || 'List';
  const { id } = await db.subscriberImport.create({ data: { projectId, fileName, createdAt: clock.now() } });
  try {
    let [position, bytes] = [0, 0];
    for await (const chunk of inChunks(body)) {
      bytes += chunk.length;
      if (bytes > MAX_BYTES) throw inputError('TOO_LONG', null, 'A file has at most 1 GB. Split it.');
      await db.importChunk.create({
        data: { importId: id, position: position++, bytes: vault.sealBytes(chunk), sealed: true },
      });
    }
    return await startPass(db, { id, state: 'UPLOADING' }, { state: 'CHECKING', bytes });
  } catch (error) {
    await db.subscriberImport.deleteMany({ where: { id } });
    throw error;
  }
}

async function* inChunks(body: AsyncIterable<Buffer>): AsyncGenerator<Buffer<ArrayBuffer>> {
  let [pieces, length]: [Buffer[], number] = [[], 0];
  for await (const piece of body) {
    pieces.push(piece);
    if ((length += piece.length) < CHUNK_BYTES) continue;
    yield Buffer.concat(pieces);
    [pieces, length] = [[], 0];
  }
  if (length > 0) yield Buffer.concat(pieces);
}

export async function* storedBytes({ db, vault }: Services, importId: string): AsyncGenerator<Uint8Array> {
  for (let position = 0; ; position++) {
    const chunk = await db.importChunk.findUnique({ where: { importId_position: { importId, position } } });
    if (!chunk) return;
    yield chunk.sealed ? vault.unsealBytes(chunk.bytes) : chunk.bytes;
  }
}

/** Makes the dry run again, with other choices. */
export async function checkImport(
  { db }: Services,
  upload: SubscriberImport,
  input: unknown,
): Promise<SubscriberImport> {
  const choices = parseChoices(input);
  await followsOfRows(db, upload.projectId, choices.components ?? []);
  const unstarted: ImportState[] = ['CHECKING', 'CHECKED', 'FAILED'];
  return startPass(db, { id: upload.id, state: { in: unstarted } }, { state: 'CHECKING', choices });
}

/** Only a file that has been read to its end is imported, so none stops halfway for a fault of its own. */
export async function startImport(
  { db }: Services,
  upload: SubscriberImport,
  seenPass?: number | null,
): Promise<SubscriberImport> {
  if (upload.state === 'CHECKED' && (seenPass ?? upload.pass) !== upload.pass)
    throw inputError(
      'NOT_ALLOWED',
      ['pass'],
      'The file has been checked again since. Look at the new dry run first.',
    );
  return startPass(db, { id: upload.id, state: 'CHECKED', pass: upload.pass }, { state: 'IMPORTING' });
}

function startPass(
  db: Database,
  where: Prisma.SubscriberImportWhereInput,
  data: Prisma.SubscriberImportUpdateManyMutationInput,
): Promise<SubscriberImport> {
  return db.$transaction(async (tx) => {
    const [upload] = await tx.subscriberImport.updateManyAndReturn({
      where,
      data: {
        ...data,
        pass: { increment: 1 },
        rowsDone: 0,
        bytesDone: 0,
        tally: Prisma.DbNull,
        problem: null,
      },
    });
    if (!upload)
      throw inputError(
        'NOT_ALLOWED',
        ['import'],
        'This import has begun already, or has not passed its check.',
      );
    await enqueue(tx, 'passOverImport', { id: upload.id, pass: upload.pass });
    return upload;
  });
}

/** Deletes the file and its report. A running import stops, and those whom it has added stay. */
export async function discardImport({ db }: Services, id: string): Promise<void> {
  await longTransaction(db, (tx) => tx.subscriberImport.deleteMany({ where: { id } }));
  await longTransaction(db, (tx) => tx.importSighting.deleteMany({ where: { importId: id } }));
}

export async function purgeImports(services: Services): Promise<void> {
  const before = (ms: number): object => ({ lt: new Date(services.clock.now().getTime() - ms) });
  const expired = await services.db.subscriberImport.findMany({
    where: {
      OR: [
        { createdAt: before(KEEP_REPORT_MS) },
        { createdAt: before(KEEP_UNSTARTED_MS), state: { notIn: ['IMPORTING', 'DONE'] } },
      ],
    },
  });
  for (const { id } of expired) await discardImport(services, id);
  // A project that is deleted during a pass leaves these behind.
  await longTransaction(
    services.db,
    (tx) =>
      tx.$executeRaw`DELETE FROM "ImportSighting" WHERE "importId" NOT IN (SELECT id FROM "SubscriberImport")`,
  );
}
