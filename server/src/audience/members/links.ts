import { type Member, NotificationKind } from '../../generated/prisma/client.ts';
import type { Personal } from '../../messages/content.ts';
import type { Services } from '../../platform/services.ts';
import { lowerCase } from '../../status/views.ts';
import { changePreferences, kindsAt, type Preferences, preferencesOf } from './preferences.ts';

const PURPOSE = 'member mail';

/** What a mail's link turns off: the kinds that it held, or for a digest, every kind that is set to digest. */
export type Held = NotificationKind[] | 'digest';

export interface MemberLink {
  member: Member;
  preferences: Preferences;
  held: Held;
  /** What using the link would turn off now. */
  stillOn: NotificationKind[];
}

export function accountUrl({ settings }: Services): string {
  return `${settings.publicUrl}/admin/account`;
}

export function memberUrls(services: Services, memberId: string, held: Held): Personal {
  const token = services.vault.sign(PURPOSE, [memberId, held].flat().join('_'));
  return {
    unsubscribeUrl: `${services.settings.hooksUrl}/hooks/member-mail/${token}`,
    preferencesUrl: accountUrl(services),
  };
}

/** Null if we did not sign it, or its member no longer exists. */
export async function readMemberLink({ db, vault }: Services, token: string): Promise<MemberLink | null> {
  const [id, ...named] = vault.verify(PURPOSE, token)?.split('_') ?? [];
  const member = id && (await db.member.findUnique({ where: { id } }));
  if (!member) return null;

  const preferences = await preferencesOf(db, member.id);
  if (named[0] === 'digest')
    return { member, preferences, held: 'digest', stillOn: kindsAt(preferences, 'DIGEST') };
  const held = Object.values(NotificationKind).filter((kind) => named.includes(kind));
  const off = kindsAt(preferences, 'OFF');
  return { member, preferences, held, stillOn: held.filter((kind) => !off.includes(kind)) };
}

export async function turnOff(services: Services, { member, stillOn }: MemberLink): Promise<void> {
  const off = Object.fromEntries(stillOn.map((kind) => [lowerCase(kind), 'OFF']));
  await changePreferences(services, member.id, off);
}
