import type { Brand as BrandRow } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { type Accent, defaultAccent, readableAccent } from './accent.ts';
import { type Picture, picturesOf } from './uploads.ts';

/** A project's look, ready to be applied. It is plain data, and all of it is public. */
export interface Brand {
  logo: Picture | null;
  /** Takes the place of `logo` in the dark scheme. Without it, `logo` stands on a white plate there. */
  darkLogo: Picture | null;
  favicon: Picture | null;
  accent: Accent;
  siteUrl: string | null;
  /** A web page, or a `mailto:` address. */
  supportUrl: string | null;
  /** Markdown. */
  introduction: string | null;
  /** Markdown. */
  footer: string | null;
  /** Safe to put as it is into a `<style>` element, after the page's own rules. Empty if there is none. */
  css: string;
}

/** A brand as its admin chose it. */
export type BrandSettings = Omit<BrandRow, 'projectId' | 'formerImages'>;

export const noBrandSettings: BrandSettings = {
  logo: null,
  darkLogo: null,
  favicon: null,
  accent: null,
  siteUrl: null,
  supportUrl: null,
  introduction: null,
  footer: null,
  css: null,
};

export const defaultBrand: Brand = dress(noBrandSettings, new Map());

export async function brandSettingsOf(db: Transaction, projectId: string): Promise<BrandSettings> {
  const omit = { projectId: true, formerImages: true } as const;
  return (await db.brand.findUnique({ where: { projectId }, omit })) ?? noBrandSettings;
}

export async function brandOf(db: Transaction, projectId: string): Promise<Brand> {
  return brandFrom(db, projectId, await brandSettingsOf(db, projectId));
}

export async function brandFrom(db: Transaction, projectId: string, settings: BrandSettings): Promise<Brand> {
  const names = [settings.logo, settings.darkLogo, settings.favicon].filter((name) => name !== null);
  return dress(settings, await picturesOf(db, projectId, names));
}

function dress(settings: BrandSettings, pictures: Map<string, Picture>): Brand {
  const picture = (name: string | null): Picture | null => pictures.get(name ?? '') ?? null;
  return {
    ...settings,
    logo: picture(settings.logo ?? settings.darkLogo),
    darkLogo: picture(settings.darkLogo),
    favicon: picture(settings.favicon),
    accent: settings.accent ? readableAccent(settings.accent) : defaultAccent,
    css: settings.css ?? '',
  };
}
