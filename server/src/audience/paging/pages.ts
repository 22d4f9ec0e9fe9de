// A page goes to each of a member's devices and to their mail address. Mail always goes too: a phone that is off, or a
// subscription that has just expired, shows only after the page was needed.
import { mayRespond } from '../../access/actor.ts';
import { activeMembers } from '../../access/team.ts';
import { viewOf } from '../../events/views.ts';
import type { Destination } from '../../generated/prisma/client.ts';
import { mailRecipientIds } from '../../ledger/recipients.ts';
import { acknowledgePageUrl } from '../../messages/team-links.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { consoleUrl } from '../../platform/urls.ts';
import { acknowledgeUrlIn } from '../answers/links.ts';
import type { Reader, Sending, SkipReason } from '../audience.ts';
import { emailsOf } from '../destinations/members.ts';
import { withPreferences } from '../inbox/preferences.ts';
import { whyMailClosed } from '../obstacles.ts';
import { devicesOf } from './devices.ts';
import { rosterOf } from './roster.ts';

interface Paged {
  recipientId: number;
  memberId: string;
  /** Who it is, and what kept the page from their devices. */
  note: string;
}

export async function pagedThrough(
  services: Services,
  tx: Transaction,
  destination: Destination,
): Promise<Paged[]> {
  const roster = await rosterOf(services, tx, destination);
  const emails = roster.flatMap(({ member }) => member?.email ?? []);
  const mailIds = await mailRecipientIds(services.vault, tx, destination.projectId, emails);
  return roster.flatMap(({ member, devices, problem }) => {
    if (!member) return [];
    const note = [`${member.name} is on "${destination.name}".`, problem].filter(Boolean).join(' ');
    const recipientIds = [...devices.map(({ recipientId }) => recipientId), mailIds.get(member.email)!];
    return recipientIds.map((recipientId) => ({ recipientId, memberId: member.id, note }));
  });
}

/** The last word on a page. `destinations` are those that it may still go through. */
export async function admitPaged(
  services: Services,
  sending: Sending,
  memberId: string,
  destinations: Destination[],
): Promise<Reader | SkipReason> {
  const { db, settings } = services;
  const { delivery, event, lane } = sending;
  const { projectId } = event;
  const active = (await activeMembers(db, projectId)).filter(({ id }) => id === memberId);
  const [member] = await withPreferences(db, projectId, active);
  if (!member) return 'NO_ACCESS';
  if (!destinations.some((one) => emailsOf(services, one).includes(member.email))) return 'DESTINATION_OFF';

  const isMail = lane.channel.medium === 'mail';
  if (isMail && whyMailClosed(lane.project, delivery.reason)) return 'CHANNEL_OFF';
  const [device] = isMail ? [] : await devicesOf(db, { memberId, recipientId: delivery.recipientId });
  if (!isMail && !device) return 'DEVICE_REMOVED';

  const incidentId = viewOf(event).incident!.id;
  const acknowledgeUrl = mayRespond(member)
    ? acknowledgeUrlIn(services, sending, { memberId, incidentId })
    : acknowledgePageUrl(consoleUrl(settings, lane.project), incidentId);
  return {
    why: 'page',
    personal: { name: member.name, acknowledgeUrl },
    timeZone: member.preferences.timeZone,
    credentials: device?.credentials,
  };
}
