import { visitorsPushKey } from '../../audience/subscribers/push/keys.ts';
import { formUrls, signUpOffers, signUpSettings } from '../../audience/subscribers/sign-up-settings.ts';
import { brandOf } from '../../brand/brand.ts';
import type { Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { hooksPath, hostedPageUrl, linksUrl, statusPageUrl } from '../../platform/urls.ts';
import type { Site } from './types.ts';

export async function readSite(services: Services, project: Project): Promise<Site> {
  const { db, settings } = services;
  const { id, slug, name, language, timeZone, notation } = project;
  const hostname = await db.hostname.findFirst({ where: { projectId: id } });
  const pushKey = await visitorsPushKey(services, id);
  const offers = await signUpOffers(services, project);
  const smsCountries = offers.sms ? (await signUpSettings(db, id)).smsCountries : [];
  const formsUrl = `${linksUrl(settings, project)}/status/${slug}`;
  return {
    id,
    slug,
    name,
    language,
    timeZone,
    notation,
    createdAt: project.createdAt.toISOString(),
    url: statusPageUrl(settings, project),
    hostedUrl: hostedPageUrl(settings, project),
    hostname: hostname?.name ?? null,
    belfryPath: hooksPath(settings),
    brand: await brandOf(db, id),
    forms: { ...formUrls(settings, project), signIn: `${formsUrl}/sign-in`, account: `${formsUrl}/account` },
    hasCustomerGroups: (await db.customerGroup.count({ where: { projectId: id } })) > 0,
    offers: { ...offers, smsCountries, pushKey },
  };
}
