import type { Transaction } from '../platform/database.ts';
import type { BrandSettings } from './brand.ts';
import { uploadsIn } from './upload-paths.ts';

const FORMER_KEPT = 50;

/** The names of the uploads that a project's brand shows, on its page or in mail that was already sent. */
export async function uploadsOfBrand(db: Transaction, projectId: string): Promise<string[]> {
  const brand = await db.brand.findUnique({ where: { projectId }, omit: { css: true } });
  if (!brand) return [];
  const { favicon, introduction, formerImages } = brand;
  return [...inMail(brand), ...formerImages, ...(favicon ? [favicon] : []), ...uploadsIn([introduction])];
}

/** What stays public for older mail once the brand has these settings. Removing the logo withdraws all of it. */
export async function formerImagesAfter(
  db: Transaction,
  projectId: string,
  next: BrandSettings,
): Promise<string[]> {
  const before = await db.brand.findUnique({ where: { projectId }, omit: { css: true } });
  if (!before || (hasLogo(before) && !hasLogo(next))) return [];
  const current = inMail(next);
  return [...new Set([...inMail(before), ...before.formerImages])]
    .filter((name) => !current.includes(name))
    .slice(0, FORMER_KEPT);
}

type Mailed = Pick<BrandSettings, 'logo' | 'darkLogo' | 'footer'>;

function hasLogo({ logo, darkLogo }: Mailed): boolean {
  return (logo ?? darkLogo) !== null;
}

function inMail({ logo, darkLogo, footer }: Mailed): string[] {
  return [logo, darkLogo, ...uploadsIn([footer])].filter((name) => name !== null);
}
