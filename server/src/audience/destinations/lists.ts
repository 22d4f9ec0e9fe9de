import { activeMembers } from '../../access/team.ts';
import type { EmailListSettings } from '../../channels/email-list/email-list.ts';
import { isListOfPeople } from '../../channels/registry.ts';
import type { Destination, Project, Recipient } from '../../generated/prisma/client.ts';
import { type Decision, noteApplied } from '../../ledger/journal.ts';
import { mailSetup } from '../../ledger/mail-setup.ts';
import { fingerprintOf, hexOf, mailRecipientIds } from '../../ledger/recipients.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { linksUrl } from '../../platform/urls.ts';
import type { Reader, Sending, SkipReason } from '../audience.ts';
import { wayOut, whyMailClosed } from '../obstacles.ts';
import { emailsOf } from './members.ts';
import { settingsOf } from './settings.ts';

// Mail to addresses that an admin entered: those of e-mail lists, and components' extra addresses.

const PURPOSE = 'lists';

/** Empty for a destination that is no list. */
export function addressesOf(services: Services, destination: Destination): string[] {
  return (settingsOf(services, destination) as Partial<EmailListSettings>).addresses ?? [];
}

export function mailFingerprint(
  { vault }: Services,
  projectId: string,
  address: string,
): Buffer<ArrayBuffer> {
  return fingerprintOf(vault, projectId, 'email', address);
}

/** Whether no mail gets to the project's destinations. */
export async function isTeamMailOff(services: Services, projectId: string): Promise<boolean> {
  const project = await services.db.project.findUniqueOrThrow({ where: { id: projectId } });
  const { mode } = await mailSetup(services, projectId);
  const way = wayOut(project, { captured: mode === 'CAPTURED' }, mode === 'SENT');
  return whyMailClosed(project, 'ROUTE') !== null || way === 'CHANNEL_OFF';
}

/** The recipients behind a list's addresses, or its members and their devices. Null for any other destination, which has a lane of its own. */
export async function listedRecipientIds(services: Services, id: string): Promise<number[] | null> {
  const list = await services.db.destination.findUnique({ where: { id } });
  if (!list || !isListOfPeople(list)) return null;
  const { projectId } = list;
  const emails = emailsOf(services, list);
  const fingerprints = [...addressesOf(services, list), ...emails].map((address) =>
    mailFingerprint(services, projectId, address),
  );
  const found = await services.db.recipient.findMany({ where: { fingerprint: { in: fingerprints } } });
  const devices = await services.db.memberDevice.findMany({
    where: { projectId, member: { email: { in: emails } } },
  });
  return [...found.map((recipient) => recipient.id), ...devices.map(({ recipientId }) => recipientId)];
}

/** The recipients' ids by address, without those who have left. Another audience is then free to tell them. */
export async function willingRecipients(
  services: Services,
  tx: Transaction,
  projectId: string,
  addresses: string[],
): Promise<Map<string, number>> {
  const left = await whoLeft(
    services,
    tx,
    addresses.map((address) => ({ projectId, address })),
  );
  const willing = addresses.filter((address) => !left.some((one) => one.address === address));
  return mailRecipientIds(services.vault, tx, projectId, [...new Set(willing)]);
}

export async function whoLeft<Entry extends { projectId: string; address: string }>(
  services: Services,
  db: Transaction,
  entries: Entry[],
): Promise<Entry[]> {
  if (entries.length === 0) return [];
  const fingerprints = entries.map(({ projectId, address }) => mailFingerprint(services, projectId, address));
  const rows = await db.recipient.findMany({
    where: { fingerprint: { in: fingerprints }, listOptOut: { isNot: null } },
  });
  const left = new Set(rows.map(({ fingerprint }) => hexOf(fingerprint)));
  return entries.filter((_entry, index) => left.has(fingerprints[index]!.toString('hex')));
}

/** The last word on such a mail. `listed` holds the addresses that it may still go to. */
export async function admitListed(
  services: Services,
  { delivery, event, lane }: Sending,
  listed: string[],
): Promise<Reader | SkipReason> {
  const { db, settings, vault } = services;
  const { recipientId, fingerprint } = delivery;
  if (whyMailClosed(lane.project, delivery.reason)) return 'CHANNEL_OFF';
  if (
    !listed.some(
      (address) => mailFingerprint(services, event.projectId, address).toString('hex') === fingerprint,
    )
  )
    return 'DESTINATION_OFF';
  if (await db.listOptOut.findUnique({ where: { recipientId } })) return 'UNSUBSCRIBED';
  return {
    personal: {
      unsubscribeUrl: `${linksUrl(settings, lane.project)}/hooks/lists/${vault.sign(PURPOSE, fingerprint)}`,
    },
  };
}

export type ListedRecipient = Recipient & { project: Project; hasLeft: boolean };

/** Whom an unsubscribe link was made for. Null if we did not sign it, or the project is no more. */
export async function recipientOfToken(
  { db, vault }: Services,
  token: string,
): Promise<ListedRecipient | null> {
  const fingerprint = vault.verify(PURPOSE, token);
  if (fingerprint === null) return null;
  const found = await db.recipient.findUnique({
    where: { fingerprint: Buffer.from(fingerprint, 'hex') },
    include: { project: true, listOptOut: true },
  });
  return found && { ...found, hasLeft: found.listOptOut !== null };
}

/** What using the link decides, read without the database. Null if we did not sign it. */
export function optOutOfListLink({ vault }: Services, token: string): Decision | null {
  const fingerprint = vault.verify(PURPOSE, token);
  return fingerprint ? { kind: 'leaveLists', fingerprints: [fingerprint] } : null;
}

/** It is kept apart from the lists, so that neither an admin's edit nor the configuration file undoes it. */
export async function leaveLists(
  services: Services,
  { id, projectId, channel, fingerprint }: Recipient,
): Promise<void> {
  const { count } = await services.db.listOptOut.createMany({
    data: { recipientId: id },
    skipDuplicates: true,
  });
  const fingerprints = [hexOf(fingerprint)];
  if (count > 0)
    await noteApplied(services, { kind: 'leaveLists', fingerprints, origin: { projectId, channel } });
}

export async function rejoinLists(services: Services, { id, fingerprint }: Recipient): Promise<void> {
  const { count } = await services.db.listOptOut.deleteMany({ where: { recipientId: id } });
  if (count > 0) await noteApplied(services, { kind: 'rejoinLists', fingerprints: [hexOf(fingerprint)] });
}

/** Those of these recipients that are members' own addresses. Any other may be a pager's or a ticket system's. */
export async function membersAmong(
  services: Services,
  tx: Transaction,
  projectId: string,
  recipientIds: number[],
): Promise<number[]> {
  const team = await activeMembers(tx, projectId);
  const fingerprints = team.map(({ email }) => mailFingerprint(services, projectId, email));
  const members = await tx.recipient.findMany({
    where: { id: { in: recipientIds }, fingerprint: { in: fingerprints } },
    select: { id: true },
  });
  return members.map(({ id }) => id);
}
