import type { EventType } from '../events/catalogue.ts';
import { projectView } from '../events/project-view.ts';
import { storeEvent } from '../events/publish.ts';
import type { EventView } from '../events/views.ts';
import type { Event, Project } from '../generated/prisma/client.ts';
import { addChosen } from '../ledger/add.ts';
import { type Grounds, groundsOf } from '../ledger/grounds.ts';
import { laneFor } from '../ledger/lanes.ts';
import { installationMailLane, mailRecipientIds } from '../ledger/recipients.ts';
import { topics } from '../ledger/topics.ts';
import type { Transaction } from '../platform/database.ts';
import { announceOnCommit } from '../platform/live.ts';
import type { Services } from '../platform/services.ts';
import type { Vault } from '../platform/vault.ts';
import type { Audience } from './audience.ts';

export interface PersonalMail extends Pick<Grounds<'PERSONAL'>, 'link' | 'language' | 'timeZone'> {
  type: EventType;
  /** In its canonical spelling. */
  address: string;
  /** Values for the template. They are stored with the event, so they hold no address and no secret. */
  data?: EventView['data'];
  /** Through the installation's provider, which no project's admin can read, and never captured. */
  viaInstallation?: boolean;
}

/** Queues a mail to one address, ahead of any fan-out. */
export async function mailPerson(
  { settings, vault, clock }: Services,
  tx: Transaction,
  project: Project,
  { type, address, data, viaInstallation, ...reader }: PersonalMail,
): Promise<Event> {
  const view = { project: projectView(settings, project), data };
  const event = await storePersonalEvent(tx, type, view, clock.now());
  const recipientId = (await mailRecipientIds(vault, tx, project.id, [address])).get(address) as number;
  const grounds = { why: 'It is for this address alone.', ...reader };
  await addChosen(tx, event, 'PERSONAL', [{ recipientId, grounds }]);

  if (viaInstallation) {
    const laneId = await laneFor(tx, installationMailLane(project.id));
    await tx.delivery.updateMany({ where: { eventId: event.id }, data: { laneId } });
    await tx.event.update({ where: { id: event.id }, data: { rehearsal: false } });
  }
  await announceOnCommit(tx, topics.urgentDue);
  return event;
}

/** Queues the text message with a sign-up's code, ahead of any fan-out. */
export async function textCode(
  { settings, clock }: Services,
  tx: Transaction,
  project: Project,
  recipientId: number,
  reader: Pick<Grounds<'PERSONAL'>, 'signUpId' | 'language' | 'timeZone'>,
): Promise<void> {
  const view = { project: projectView(settings, project) };
  const event = await storePersonalEvent(tx, 'subscription.code', view, clock.now());
  await addChosen(tx, event, 'PERSONAL', [
    { recipientId, grounds: { why: 'It is for this number alone.', ...reader } },
  ]);
  await announceOnCommit(tx, topics.urgentDue);
}

/** Six digits, which only the secret key gives away. */
export function codeOf(vault: Vault, signUpId: string): string {
  return String(vault.hash('sign-up code', signUpId).readUIntBE(0, 6) % 1_000_000).padStart(6, '0');
}

/** An event for one recipient. It needs no planning: the caller adds its delivery in the same transaction. */
function storePersonalEvent(tx: Transaction, type: EventType, view: EventView, now: Date): Promise<Event> {
  const event = { type, teamView: view, publicView: null, reach: 'PERSON', createdAt: now } as const;
  return storeEvent(tx, event, { teamPlanned: true, plannedAt: now });
}

export const addressed: Audience<'PERSONAL'> = {
  view: 'teamView',
  why: 'personal',
  async admit({ db, vault, clock }, { delivery }) {
    const { link, signUpId, language, timeZone } = groundsOf('PERSONAL', delivery);
    if (signUpId) {
      if (delivery.suppression === 'OPT_OUT') return 'SUPPRESSED';
      // A code that no longer works would still be billed.
      const open = { id: signUpId, signUpChoices: { not: null }, purgeAt: { gt: clock.now() } };
      if ((await db.signUp.count({ where: open })) === 0) return 'CODE_EXPIRED';
      return { personal: { code: codeOf(vault, signUpId) }, language, timeZone };
    }
    return {
      personal: { actionUrl: link && link.url + vault.sign(link.purpose, link.subject) },
      language,
      timeZone,
    };
  },
};
