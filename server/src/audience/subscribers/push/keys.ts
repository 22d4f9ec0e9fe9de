import { generateVapidKeys, type VapidSettings, vapidSettings } from '../../../channels/push/vapid.ts';
import type { Project } from '../../../generated/prisma/client.ts';
import { providerSettings, saveProvider } from '../../../ledger/providers.ts';
import { parseInput } from '../../../platform/input.ts';
import type { Services } from '../../../platform/services.ts';

export function vapidOf(services: Services, projectId: string): Promise<VapidSettings | null> {
  return providerSettings<VapidSettings>(services, projectId, 'push');
}

export function countBrowsers({ db }: Services, projectId: string): Promise<number> {
  return db.subscriber.count({ where: { projectId, state: 'ACTIVE', recipient: { channel: 'push' } } });
}

/** Saves the subject. Keys are made the first time, and after that only if `replaceKeys`. */
export async function setUpPush(
  services: Services,
  project: Project,
  { subject, replaceKeys }: { subject: string; replaceKeys?: boolean | null },
): Promise<void> {
  const kept = replaceKeys ? null : await vapidOf(services, project.id);
  const vapid = parseInput(vapidSettings, { ...(kept ?? generateVapidKeys()), subject });
  await saveProvider(services, project.id, 'push', vapid);
  if (!kept) await removeBrowsers(services, project.id);
}

export async function turnOffPush(services: Services, project: Project): Promise<void> {
  await saveProvider(services, project.id, 'push', null);
  await removeBrowsers(services, project.id);
}

/** A subscription is bound to the key that it was made with, so it is of no use once that is gone. */
async function removeBrowsers({ db }: Services, projectId: string): Promise<void> {
  const browsers = { projectId, channel: 'push' };
  await db.subscriber.deleteMany({ where: { projectId, recipient: browsers } });
  await db.memberDevice.deleteMany({ where: { projectId, recipient: browsers } });
  await db.recipient.updateMany({
    where: { ...browsers, address: { not: null }, subscriber: null },
    data: { address: null },
  });
}
