import { mayRespond } from '../../access/actor.ts';
import { kindOf } from '../../events/catalogue.ts';
import { viewOf } from '../../events/views.ts';
import { type Choice, type Grounds, groundsOf } from '../../ledger/grounds.ts';
import { mailRecipientIds } from '../../ledger/recipients.ts';
import { amendmentReasons } from '../amendments.ts';
import { acknowledgeUrlIn } from '../answers/links.ts';
import type { Audience } from '../audience.ts';
import { withoutCancelled } from '../bundles/cancelled.ts';
import { bundleVersion, overtakenIn } from '../floods/contents.ts';
import { BUNDLE, joinsBundle, leftForBundle } from '../floods/window.ts';
import { joinsBatch } from './batches.ts';
import { teamOf, whyNoLonger } from './consent.ts';
import { decideForMembers, isMailed } from './decide.ts';
import { isPersonal, isStatusMail, kinds } from './kinds.ts';
import { storeDecisions } from './inbox.ts';
import { memberUrls } from './links.ts';
import { incidentOf, kindsIn, pointingOut, versionOf } from './version.ts';

/** The team's own accounts. Choosing them also fills their inboxes. */
export const members: Audience<'MEMBER'> = {
  view: 'teamView',
  why: 'member',

  async choose({ vault, clock }, tx, event) {
    const decisions = await decideForMembers(tx, event);
    if (decisions.length === 0) return [];
    await storeDecisions(tx, event, decisions);

    const mailed = decisions.flatMap(({ member, kind, mailing: pace }) =>
      kind && isMailed(pace) ? [{ member, kind, pace }] : [],
    );
    const addresses = mailed.map(({ member }) => member.email);
    const recipientIds = await mailRecipientIds(vault, tx, event.projectId, addresses);
    const { amends } = kindOf(event);
    const { incident, reminder } = viewOf(event);
    // A reminder that waited for a batch could come after the promised time.
    const isBatched = incident !== undefined && !amends && !reminder;

    const chosen: Choice<'MEMBER'>[] = [];
    for (const { member, kind, pace } of mailed) {
      const recipientId = recipientIds.get(member.email)!;
      const items = [{ eventId: event.id, kind }];
      const why = amends ? amendmentReasons.TOLD : kinds[kind].why;
      const grounds: Grounds<'MEMBER'> = { why, memberId: member.id, pace, items };
      const newcomer = { recipientId, isPersonal: isPersonal(kind) };
      if (pace === 'IMMEDIATE' && (await joinsBundle(tx, event, newcomer, clock.now()))) {
        chosen.push({ recipientId, grounds: leftForBundle(grounds), deferred: true });
        continue;
      }
      const window = { recipientId, threadId: event.threadId };
      const deferred =
        pace === 'DIGEST' ||
        (isBatched && (await joinsBatch(tx, window, member.preferences.batchMinutes, clock.now())));
      chosen.push({ recipientId, grounds, deferred });
    }
    return chosen;
  },

  async admit(services, sending) {
    const { delivery, event, lane } = sending;
    const { memberId, items: planned } = groundsOf('MEMBER', delivery);
    const member = (await teamOf(services.db, event.projectId)).get(memberId);
    // An address that they have since given up may be someone else's.
    if (member?.email !== delivery.address) return 'NO_ACCESS';

    const refusals = planned.map(({ kind }) => whyNoLonger(member, lane.project, kind));
    const wanted = planned.filter((_item, index) => !refusals[index]);
    if (wanted.length === 0) return refusals.at(-1)!;

    const isBundle = event.type === BUNDLE;
    const overtaken = isBundle ? await overtakenIn(services.db, sending, wanted) : new Set();
    // No later mail repeats what a colleague wrote.
    const current = wanted.filter(({ eventId, kind }) => !(isStatusMail(kind) && overtaken.has(eventId)));
    if (current.length === 0) return 'SUPERSEDED';
    const items = await withoutCancelled(services, sending, current);
    if (items.length === 0) return 'CANCELLED';

    const held = event.type === 'digest' ? 'digest' : kindsIn(items);
    const mayAcknowledge = mayRespond(member);
    const incident = mayAcknowledge ? await incidentOf(services.db, event, items) : undefined;
    return {
      personal: {
        name: member.name,
        ...memberUrls(services, memberId, event.projectId, held),
        acknowledgeUrl:
          incident && acknowledgeUrlIn(services, sending, { memberId, incidentId: incident.id }),
      },
      timeZone: member.preferences.timeZone,
      ownVersion: isBundle
        ? bundleVersion(services, sending, items, { ...pointingOut(items), mayAcknowledge })
        : versionOf(services, event, lane.project, items, mayAcknowledge),
    };
  },
};
