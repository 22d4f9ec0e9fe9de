import { Prisma } from '../generated/prisma/client.ts';
import { inputError } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { DAY_MS } from '../platform/time.ts';
import type { Image } from './images.ts';
import { UPLOAD_NAME } from './upload-paths.ts';

const MAX_PROJECT_GB = 2;
const UNUSED_KEPT_MS = 7 * DAY_MS;

/** Each table whose rows may name an upload, in any column. Whether the public sees them does not matter here. */
const tablesWithText: Prisma.ModelName[] = [
  'Brand',
  'Comment',
  'Incident',
  'IncidentDraft',
  'IncidentUpdate',
  'Maintenance',
  'MaintenanceSeries',
  'MaintenanceUpdate',
  'PostmortemDraft',
  'Revision',
  'Proposal',
];

export async function storeImage({ db, clock }: Services, projectId: string, image: Image): Promise<void> {
  const neededAt = clock.now();
  const known = await db.upload.updateMany({ where: { projectId, name: image.name }, data: { neededAt } });
  if (known.count > 0) return;

  const [stored] = await db.$queryRaw<{ bytes: number }[]>`
    SELECT coalesce(sum(octet_length(bytes)), 0)::float8 AS bytes FROM "Upload" WHERE "projectId" = ${projectId}::uuid`;
  if (stored!.bytes + image.bytes.length > MAX_PROJECT_GB * 1024 ** 3) {
    const message = `A project holds at most ${MAX_PROJECT_GB} GB of images. Unused ones are deleted after a week.`;
    throw inputError('TOO_MANY', null, message);
  }
  await db.upload.createMany({ data: { projectId, neededAt, ...image }, skipDuplicates: true });
}

/** Deletes the uploads that nothing has used for a week, which leaves time to finish a text or undo an edit. */
export async function pruneUploads({ db, clock }: Services): Promise<void> {
  if (!(await db.upload.findFirst({ select: { name: true } }))) return;
  const now = clock.now();
  const namesInUse = tablesWithText.map(
    (table) => Prisma.sql`
      SELECT (regexp_matches(t::text, ${UPLOAD_NAME}, 'g'))[1] FROM ${Prisma.raw(`"${table}"`)} t`,
  );
  await db.$executeRaw`UPDATE "Upload" SET "neededAt" = ${now} WHERE name IN (${Prisma.join(namesInUse, ' UNION ')})`;
  await db.upload.deleteMany({ where: { neededAt: { lt: new Date(now.getTime() - UNUSED_KEPT_MS) } } });
}
