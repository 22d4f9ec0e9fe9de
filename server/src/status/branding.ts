import { type BrandSettings, brandSettingsOf } from '../brand/brand.ts';
import { brandFields, type BrandImage, brandImages } from '../brand/fields.ts';
import { formerImagesAfter } from '../brand/public-images.ts';
import { picturesOf } from '../brand/uploads.ts';
import type { Project } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { refuseIfDeclared } from '../platform/declared.ts';
import { inputError, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { changeProject } from './change.ts';

/** What the configuration file's declaration of a project's brand is about. */
export function brandSubject(projectId: string): string {
  return `${projectId} brand`;
}

export function updateBrand(services: Services, { id: projectId }: Project, input: unknown): Promise<void> {
  return changeProject(services, projectId, async ({ tx }) => {
    await refuseIfDeclared(tx, brandSubject(projectId));
    const settings = await changedBrand(tx, projectId, input);
    const brand = { ...settings, formerImages: await formerImagesAfter(tx, projectId, settings) };
    await tx.brand.upsert({ where: { projectId }, create: { projectId, ...brand }, update: brand });
  });
}

/** The project's brand as it would be with these changes. */
export async function changedBrand(
  db: Transaction,
  projectId: string,
  input: unknown,
): Promise<BrandSettings> {
  const changes = parseInput(brandFields, input);
  for (const field of Object.keys(brandImages) as BrandImage[]) {
    const name = changes[field];
    if (name && (await picturesOf(db, projectId, [name])).size === 0)
      throw inputError(
        'NOT_FOUND',
        [field],
        'The project has no upload of this name. Upload the image again.',
      );
    if (name?.endsWith('.ico') && field !== 'favicon')
      throw inputError('INVALID', [field], 'An ICO file can only be the favicon.');
  }
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...(await brandSettingsOf(db, projectId)), ...Object.fromEntries(given) };
}
