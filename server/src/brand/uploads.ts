import type { Transaction } from '../platform/database.ts';
import { contentTypeOf, uploadPath } from './upload-paths.ts';

export interface Picture {
  /** Below the project's page, such as `uploads/NAME.png`. */
  path: string;
  /** In pixels. */
  width: number;
  height: number;
}

/** What is at a path never changes, so it may be cached for good. */
export interface UploadedFile {
  path: string;
  contentType: string;
  bytes: Buffer;
}

/** By name. Names that the project has no upload of are left out. */
export async function picturesOf(
  db: Transaction,
  projectId: string,
  names: string[],
): Promise<Map<string, Picture>> {
  if (names.length === 0) return new Map();
  const rows = await db.upload.findMany({
    where: { projectId, name: { in: names } },
    select: { name: true, width: true, height: true },
  });
  return new Map(rows.map(({ name, ...size }) => [name, { path: uploadPath(name), ...size }]));
}

/** Does not ask whether they are public: take the names from a brand or from public text. */
export async function uploadedFiles(
  db: Transaction,
  projectId: string,
  names: string[],
): Promise<UploadedFile[]> {
  if (names.length === 0) return [];
  const rows = await db.upload.findMany({ where: { projectId, name: { in: names } } });
  return rows.map(({ name, bytes }) => ({
    path: uploadPath(name),
    contentType: contentTypeOf(name),
    bytes: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength),
  }));
}
