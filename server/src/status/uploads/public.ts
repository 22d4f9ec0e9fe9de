import { uploadsOfBrand } from '../../brand/public-images.ts';
import { uploadAt, uploadsIn } from '../../brand/upload-paths.ts';
import { type UploadedFile, uploadedFiles } from '../../brand/uploads.ts';
import { type GroupIds, readSight } from '../../events/visibility.ts';
import type { Transaction } from '../../platform/database.ts';
import { noticesSeen } from '../seen.ts';
import { shown } from '../shown.ts';

/**
 * The names of the uploads that these customer groups may see: those of the brand, and of their notices of any age.
 * With `path`, it reads only the texts that hold that path.
 */
export async function publicUploads(
  db: Transaction,
  projectId: string,
  groupIds: GroupIds = [],
  path = '](uploads/',
): Promise<string[]> {
  const refers = { contains: path };
  const seen = { projectId, ...noticesSeen(await readSight(db, projectId, groupIds)) };
  const incident = { ...seen, ...shown };
  const maintenance = { ...seen, retractedAt: null };
  const [inBrand, ...texts] = await Promise.all([
    uploadsOfBrand(db, projectId),
    db.incidentUpdate.findMany({ where: { incident, ...shown, body: refers }, select: { body: true } }),
    db.incident.findMany({ where: { ...incident, postmortem: refers }, select: { postmortem: true } }),
    db.maintenance.findMany({ where: { ...maintenance, impact: refers }, select: { impact: true } }),
    db.maintenanceUpdate.findMany({ where: { maintenance, body: refers }, select: { body: true } }),
  ]);
  const inTexts = uploadsIn(texts.flat().flatMap((row) => Object.values(row)));
  return [...new Set([...inBrand, ...inTexts])];
}

/** The file at this path below the project's page, if these customer groups may see it. */
export async function publicUpload(
  db: Transaction,
  projectId: string,
  path: string,
  groupIds: GroupIds = [],
): Promise<UploadedFile | null> {
  const name = uploadAt(path);
  // Asked first, so that made-up paths cost no search of the texts.
  if (!name || (await db.upload.count({ where: { projectId, name } })) === 0) return null;
  if (!(await publicUploads(db, projectId, groupIds, path)).includes(name)) return null;
  const [file = null] = await uploadedFiles(db, projectId, [name]);
  return file;
}
