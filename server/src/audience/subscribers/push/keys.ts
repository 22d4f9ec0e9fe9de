import { generateVapidKeys, type VapidSettings, vapidSettings } from '../../../channels/push/vapid.ts';
import type { Project } from '../../../generated/prisma/client.ts';
import { providerSettings, saveProvider } from '../../../ledger/providers.ts';
import { parseInput } from '../../../platform/input.ts';
import type { Services } from '../../../platform/services.ts';

interface PushSetup extends VapidSettings {
  /** The keys serve the members' pages, and visitors are offered no bell. */
  membersOnly?: boolean;
}

export function vapidOf(services: Services, projectId: string): Promise<PushSetup | null> {
  return providerSettings<PushSetup>(services, projectId, 'push');
}

/** The key with which visitors subscribe. Null if they cannot. */
export async function visitorsPushKey(services: Services, projectId: string): Promise<string | null> {
  const vapid = await vapidOf(services, projectId);
  return vapid && !vapid.membersOnly ? vapid.publicKey : null;
}

export function countBrowsers({ db }: Services, projectId: string): Promise<number> {
  return db.subscriber.count({ where: { projectId, state: 'ACTIVE', recipient: { channel: 'push' } } });
}

export function countMembersBrowsers({ db }: Services, projectId: string): Promise<number> {
  return db.memberDevice.count({ where: { projectId, recipient: { channel: 'push' } } });
}

/** Saves the subject. Keys are made the first time, and after that only if `replaceKeys`. */
export async function setUpPush(
  services: Services,
  project: Project,
  input: { subject: string; replaceKeys?: boolean | null; membersOnly?: boolean | null },
): Promise<void> {
  const stored = await vapidOf(services, project.id);
  const kept = input.replaceKeys ? null : stored;
  const vapid = parseInput(vapidSettings, { ...(kept ?? generateVapidKeys()), subject: input.subject });
  const membersOnly = input.membersOnly ?? stored?.membersOnly;
  await saveProvider(services, project.id, 'push', { ...vapid, membersOnly } satisfies PushSetup);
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
