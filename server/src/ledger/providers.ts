import type { Services } from '../platform/services.ts';
import { resumeLanes } from './lanes.ts';

/** A project's account for a shared channel, or null if it has none or has switched the channel off. */
export async function providerSettings<Settings = unknown>(
  { db, vault }: Services,
  projectId: string,
  channel: string,
): Promise<Settings | null> {
  const provider = await db.provider.findUnique({ where: { projectId_channel: { projectId, channel } } });
  return provider?.settings ? (vault.unseal(provider.settings) as Settings) : null;
}

/** Stores checked settings, or with null switches the channel off. What is waiting goes the new way at once. */
export async function saveProvider(
  services: Services,
  projectId: string,
  channel: string,
  given: object | null,
): Promise<void> {
  const id = { projectId, channel };
  const settings = given && services.vault.seal(given);
  await services.db.provider.upsert({
    where: { projectId_channel: id },
    create: { ...id, settings },
    update: { settings },
  });
  await resumeLanes(services, id);
}
