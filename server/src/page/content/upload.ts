import { uploadPath } from '../../brand/upload-paths.ts';
import type { Services } from '../../platform/services.ts';
import { publicUpload } from '../../status/uploads/public.ts';
import type { SeenProject } from './seen-project.ts';
import type { UploadContent } from './types.ts';

export async function readUpload(
  { db }: Services,
  project: SeenProject,
  name: string,
): Promise<UploadContent | null> {
  const file = await publicUpload(db, project.id, uploadPath(name), project.sight.groupIds);
  return (
    file && { kind: 'upload', path: file.path, type: file.contentType, base64: file.bytes.toString('base64') }
  );
}
