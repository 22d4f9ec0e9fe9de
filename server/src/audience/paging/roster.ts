// Who is on a "Members" destination, and how each of them can be reached. Planning, warnings and tests all ask here.
import { allMembers, type MemberWithRole } from '../../access/team.ts';
import { sms } from '../../channels/sms/sms.ts';
import type { Destination } from '../../generated/prisma/client.ts';
import { hexOf } from '../../ledger/recipients.ts';
import type { Transaction } from '../../platform/database.ts';
import { inTransaction, type Services } from '../../platform/services.ts';
import { isTeamMailOff, mailFingerprint } from '../destinations/lists.ts';
import { emailsOf, pagingDestinations } from '../destinations/members.ts';
import { smsAccountOf } from '../subscribers/sms/account.ts';
import { type Device, devicesOf } from './devices.ts';

interface Pagee {
  email: string;
  /** Null unless they are an active member. */
  member: MemberWithRole | null;
  /** Those that a page can get to. */
  devices: Device[];
  takesMail: boolean;
  /** Why no device of theirs is paged, as a sentence. Null if one is. */
  problem: string | null;
}

export async function rosterOf(given: Services, db: Transaction, destination: Destination): Promise<Pagee[]> {
  const services = inTransaction(given, db);
  const { projectId } = destination;
  const emails = emailsOf(services, destination);
  const team = await allMembers(db, projectId);
  const devices = await devicesOf(db, { projectId, member: { email: { in: emails } } });
  const hasSms = (await smsAccountOf(services, projectId)) !== null;
  const mailable = await mailableAmong(services, projectId, emails);

  return emails.map((email): Pagee => {
    const member = team.find((one) => one.email === email);
    if (!member || member.deactivatedAt) {
      const why = member ? `${member.name} is deactivated` : `${email} is no member of the project`;
      return { email, member: null, devices: [], takesMail: false, problem: `${why}, and is not paged.` };
    }
    const own = devices.filter(({ memberId }) => memberId === member.id);
    const usable = own.filter((device) => !whyUnusable(device, hasSms));
    const takesMail = mailable.includes(email);
    const reasons =
      [...new Set(own.map((device) => whyUnusable(device, hasSms)))].join(' ') ||
      'They have added no browser or phone.';
    const lack = takesMail ? 'is paged by mail alone' : 'cannot be paged, not even by mail';
    return {
      email,
      member,
      devices: usable,
      takesMail,
      problem: usable.length > 0 ? null : `${member.name} ${lack}. ${reasons}`,
    };
  });
}

export function whyUnusable({ recipient: { channel, suppression } }: Device, hasSms: boolean): string | null {
  if (channel !== sms.kind) return suppression && "The browser's subscription has expired.";
  if (!hasSms) return 'The project has no Twilio account.';
  return (
    suppression &&
    (suppression === 'OPT_OUT' ? 'The phone replied STOP.' : 'The number takes no text messages.')
  );
}

export function canBePaged({ devices, takesMail }: Pagee): boolean {
  return takesMail || devices.length > 0;
}

/** Why no page would get to anybody. Null if one would. */
export function whyNobodyPaged(roster: Pagee[]): string | null {
  if (roster.some(canBePaged)) return null;
  return roster.map(({ problem }) => problem).join(' ');
}

/** A sentence for each destination in use that has members whom a page would hardly wake. */
export async function pagingWarnings(services: Services, projectId: string): Promise<string[]> {
  const warnings = [];
  for (const destination of await pagingDestinations(services.db, projectId)) {
    const roster = destination.enabled ? await rosterOf(services, services.db, destination) : [];
    const problems = roster.flatMap(({ problem }) => problem ?? []);
    if (problems.length > 0) warnings.push(`On "${destination.name}": ${problems.join(' ')}`);
  }
  return warnings;
}

async function mailableAmong(services: Services, projectId: string, emails: string[]): Promise<string[]> {
  const { db } = services;
  if (await isTeamMailOff(services, projectId)) return [];
  const fingerprints = emails.map((email) => mailFingerprint(services, projectId, email));
  const suppressed = await db.recipient.findMany({
    where: { fingerprint: { in: fingerprints }, suppression: { not: null } },
  });
  const out = new Set(suppressed.map(({ fingerprint }) => hexOf(fingerprint)));
  return emails.filter((_email, index) => !out.has(hexOf(fingerprints[index]!)));
}
