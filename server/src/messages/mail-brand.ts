import { defaultAccent } from '../brand/accent.ts';
import { type Brand, defaultBrand } from '../brand/brand.ts';
import { uploadAt, uploadsIn, withUploadUrls } from '../brand/upload-paths.ts';
import { type Picture, picturesOf } from '../brand/uploads.ts';
import type { Project } from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';
import { type LinkedImage, pageImageUrl } from './images.ts';

const LOGO_BOX = { width: 240, height: 40 };

/** What a mail takes from a brand, with whole URLs. */
export interface MailBrand extends Pick<Brand, 'siteUrl' | 'supportUrl' | 'footer'> {
  /** At the size that it is shown in. */
  logo: LinkedImage | null;
  darkLogo: LinkedImage | null;
  /** Null if the project chose none. */
  accent: Brand['accent'] | null;
  footerImages: LinkedImage[];
}

export const unbranded: MailBrand = {
  ...defaultBrand,
  logo: null,
  darkLogo: null,
  accent: null,
  footerImages: [],
};

export async function mailBrand(
  services: Services,
  project: Pick<Project, 'id' | 'slug' | 'linkHostname' | 'access'>,
  { logo, darkLogo, accent, siteUrl, supportUrl, footer }: Brand,
): Promise<MailBrand> {
  const urlOf = (name: string): string => pageImageUrl(services, project, name);
  const linked = ({ path, ...size }: Picture): LinkedImage => ({ url: urlOf(uploadAt(path)!), ...size });
  const inFooter = await picturesOf(services.db, project.id, uploadsIn([footer]));
  return {
    logo: logo && fitted(linked(logo)),
    darkLogo: darkLogo && fitted(linked(darkLogo)),
    accent: accent === defaultAccent ? null : accent,
    siteUrl,
    supportUrl,
    footer: footer && withUploadUrls(footer, urlOf),
    footerImages: [...inFooter.values()].map(linked),
  };
}

/** Outlook sizes an image by its attributes alone. */
function fitted({ url, width, height }: LinkedImage): LinkedImage {
  const scale = Math.min(1, LOGO_BOX.width / width, LOGO_BOX.height / height);
  return { url, width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}
