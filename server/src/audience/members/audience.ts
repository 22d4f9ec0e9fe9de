import { viewOf } from '../../events/views.ts';
import type { Audience, Choice } from '../audience.ts';
import { mailRecipientIds } from '../recipients.ts';
import { joinsBatch } from './batches.ts';
import { teamOf, whyNoLonger } from './consent.ts';
import { decideForMembers } from './decide.ts';
import { kinds, type MemberGrounds } from './grounds.ts';
import { storeDecisions } from './inbox.ts';
import { memberUrls } from './links.ts';
import { kindsIn, retellingOf } from './retelling.ts';

/** The team's own accounts. Choosing them also fills their inboxes. */
export const members: Audience = {
  view: 'teamView',
  why: 'member',

  async choose({ vault, clock }, tx, event) {
    const decisions = await decideForMembers(tx, event);
    if (decisions.length === 0) return [];
    await storeDecisions(tx, event, decisions);

    const mailed = decisions.flatMap(({ member, kind, mailing: pace }) =>
      kind && (pace === 'IMMEDIATE' || pace === 'DIGEST') ? [{ member, kind, pace }] : [],
    );
    const addresses = mailed.map(({ member }) => member.email);
    const recipientIds = await mailRecipientIds(vault, tx, event.projectId, addresses);
    const isBatched = viewOf(event).incident !== undefined;

    const chosen: Choice[] = [];
    for (const { member, kind, pace } of mailed) {
      const recipientId = recipientIds.get(member.email)!;
      const window = { recipientId, threadId: event.threadId };
      const deferred =
        pace === 'DIGEST' ||
        (isBatched && (await joinsBatch(tx, window, member.preferences.batchMinutes, clock.now())));
      const items = [{ eventId: event.id, kind }];
      const grounds: MemberGrounds = { why: kinds[kind].why, memberId: member.id, pace, items };
      chosen.push({ recipientId, grounds, deferred });
    }
    return chosen;
  },

  async admit(services, { delivery, event, lane }) {
    const { memberId, items: planned } = delivery.grounds as MemberGrounds;
    const member = (await teamOf(services.db, event.projectId)).get(memberId);
    // An address that they have since given up may be someone else's.
    if (member?.email !== delivery.address) return 'NO_ACCESS';

    const refusals = planned.map(({ kind }) => whyNoLonger(member, lane.project, kind));
    const items = planned.filter((_item, index) => !refusals[index]);
    if (items.length === 0) return refusals.at(-1)!;

    const held = event.type === 'digest' ? 'digest' : kindsIn(items);
    return {
      personal: { name: member.name, ...memberUrls(services, memberId, held) },
      timeZone: member.preferences.timeZone,
      retelling: retellingOf(services, event, lane.project, items),
    };
  },
};
