import { prepareImage } from '../../brand/images.ts';
import { storeImage } from '../../brand/store.ts';
import type { Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { updateBrand } from '../../status/branding.ts';

const ACCENT = '#6741d9';

const mark = `<rect y="4" width="32" height="32" rx="9" fill="${ACCENT}"/>
  <path d="M7 21h4l3-8 4 15 3-7h4" stroke="#fff" stroke-width="2.6"/>`;

/** "sample", drawn in lines so that it needs no font. */
const word = `M53 16.5c-1.5-3.5-10-3.5-10 1 0 4.5 10.5 2.5 10.5 7.2 0 4.5-9.5 4.5-11 .6
  M73 21a7 7 0 1 0-14 0 7 7 0 0 0 14 0m0-7v14 M80 14v14m0-9a5 5 0 0 1 10 0v9m0-9a5 5 0 0 1 10 0v9
  M107 14v21m0-14a7 7 0 1 0 14 0 7 7 0 0 0-14 0 M127.5 7v21 M134 21h14a7 7 0 1 0-1.9 4.8`;

function drawing(viewBox: string, shapes: string): Buffer {
  const look = 'fill="none" stroke-linecap="round" stroke-linejoin="round"';
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" ${look}>${shapes}</svg>`);
}

function logoIn(color: string): Buffer {
  return drawing('0 0 152 40', `${mark}<path d="${word}" stroke="${color}" stroke-width="3.2"/>`);
}

export async function giveSampleBrand(services: Services, project: Project): Promise<void> {
  const [logo, darkLogo, favicon] = await Promise.all([
    prepareImage(logoIn('#1b1f27'), 'logo'),
    prepareImage(logoIn('#ffffff'), 'logo'),
    prepareImage(drawing('0 4 32 32', mark), 'favicon'),
  ]);
  for (const image of [logo, darkLogo, favicon]) await storeImage(services, project.id, image);
  await updateBrand(services, project, {
    logo: logo.name,
    darkLogo: darkLogo.name,
    favicon: favicon.name,
    accent: ACCENT,
    siteUrl: 'https://example.com',
    supportUrl: 'support@example.com',
    introduction: 'How Sample Service is doing, now and over the last 90 days.',
    footer: 'Sample Service is made up, and so is its history.',
  });
}
