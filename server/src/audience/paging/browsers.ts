import { z } from 'zod';
import type { PushKeys } from '../../channels/push/encrypter.ts';
import { push } from '../../channels/push/push.ts';
import type { Project } from '../../generated/prisma/client.ts';
import { deviceFingerprint } from '../../ledger/recipients.ts';
import { inputError, name, parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { isProven, pushLane, renewal, requireUsable, withKey } from '../subscribers/push/subscription.ts';
import { devicesOf, recipientAt } from './devices.ts';

const MAX_BROWSERS = 10;

const newBrowser = withKey.extend({ name, applicationServerKey: z.string().nullish() });

/** A browser takes one member's pages, so it passes to whoever adds it last. Gives the device's id. */
export async function addBrowser(
  services: Services,
  project: Project,
  memberId: string,
  input: unknown,
): Promise<string> {
  const { db, vault, clock } = services;
  const { name, p256dh, auth, ...subscription } = parseInput(newBrowser, input);
  await requireUsable(services, project, subscription);
  const { endpoint } = subscription;
  const owner = { projectId: project.id, memberId };
  const fingerprint = deviceFingerprint(vault, project.id, push.kind, endpoint);
  const [known] = await devicesOf(db, { recipient: { fingerprint } });
  if (known && !isProven(services, known, auth))
    throw inputError('NOT_ALLOWED', ['auth'], 'This endpoint was added with other keys.');

  return db.$transaction(async (tx) => {
    await tx.memberDevice.deleteMany({ where: { recipient: { fingerprint } } });
    if (
      (await tx.memberDevice.count({ where: { ...owner, recipient: { channel: push.kind } } })) >=
      MAX_BROWSERS
    )
      throw inputError(
        'TOO_MANY',
        ['endpoint'],
        `You can add at most ${MAX_BROWSERS} browsers. Remove one first.`,
      );
    const recipientId = await recipientAt(services, tx, await pushLane(tx, project, endpoint), endpoint);
    await tx.recipient.update({
      where: { id: recipientId },
      data: { suppression: null, suppressedAt: null },
    });
    const credentials = vault.seal({ p256dh, auth } satisfies PushKeys);
    const data = { ...owner, recipientId, name, credentials, confirmed: true, createdAt: clock.now() };
    return (await tx.memberDevice.create({ data })).id;
  });
}

/** Follows a browser that has replaced its subscription unasked. False if the old one is no member's. */
export async function renewMembersBrowser(
  services: Services,
  project: Project,
  input: unknown,
): Promise<boolean> {
  const { db, vault } = services;
  const { successor, ...old } = parseInput(renewal, input);
  const { endpoint, ...keys } = successor;
  const [before, fingerprint] = [old.endpoint, endpoint].map((one) =>
    deviceFingerprint(vault, project.id, push.kind, one),
  );
  const [device] = await devicesOf(db, { recipient: { fingerprint: before } });
  if (!device || !isProven(services, device, old.auth)) return false;

  if (await db.recipient.count({ where: { fingerprint, id: { not: device.recipientId } } }))
    throw inputError('TAKEN', ['successor', 'endpoint'], 'This endpoint is known already.');
  await db.memberDevice.update({
    where: { id: device.id },
    data: {
      credentials: vault.seal(keys satisfies PushKeys),
      recipient: { update: { address: endpoint, fingerprint, suppression: null, suppressedAt: null } },
    },
  });
  return true;
}
