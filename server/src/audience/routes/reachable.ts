import { emailList } from '../../channels/email-list/email-list.ts';
import { pagedMembers } from '../../channels/members/members.ts';
import type { Destination } from '../../generated/prisma/client.ts';
import { failingLanes } from '../../ledger/lane-status.ts';
import { hexOf } from '../../ledger/recipients.ts';
import { GONE } from '../../ledger/trouble.ts';
import type { Transaction } from '../../platform/database.ts';
import { inTransaction, type Services } from '../../platform/services.ts';
import { addressesOf, isTeamMailOff, mailFingerprint } from '../destinations/lists.ts';
import { rosterOf, whyNobodyPaged } from '../paging/roster.ts';
import { type Routing, routingOf } from './routing.ts';

/** A project's routing, which also knows the destinations that no message can get to, for good or for now. */
export async function presentRouting(
  services: Services,
  db: Transaction,
  projectId: string,
): Promise<Routing> {
  const routing = await routingOf(db, projectId);
  const gone = await db.destination.findMany({
    where: { projectId, recipient: { suppression: { not: null } } },
    select: { id: true },
  });
  const lists = routing.destinations.filter(({ channel }) => channel === emailList.kind);
  const unreachable = new Map([
    ...gone.map(({ id }): [string, string] => [id, GONE]),
    ...(lists.length > 0 ? await unreachableLists(inTransaction(services, db), projectId, lists) : []),
  ]);
  for (const destination of routing.destinations.filter(({ channel }) => channel === pagedMembers.kind)) {
    const why = whyNobodyPaged(await rosterOf(services, db, destination));
    if (why) unreachable.set(destination.id, why);
  }
  const laneIds = await failingLanes(db, projectId);
  const onThem = { where: { projectId, recipient: { laneId: { in: laneIds } } }, select: { id: true } };
  const failing = laneIds.length > 0 ? await db.destination.findMany(onThem) : [];
  return { ...routing, unreachable, failing: new Set(failing.map(({ id }) => id)) };
}

async function unreachableLists(
  services: Services,
  projectId: string,
  lists: Destination[],
): Promise<[id: string, why: string][]> {
  const { db } = services;
  if (await isTeamMailOff(services, projectId))
    return lists.map(({ id }) => [id, 'E-mail is off for this project.']);

  const listed = lists.map((list) => ({
    id: list.id,
    fingerprints: addressesOf(services, list).map((address) => mailFingerprint(services, projectId, address)),
  }));
  const recipients = await db.recipient.findMany({
    where: { fingerprint: { in: listed.flatMap(({ fingerprints }) => fingerprints) } },
    include: { listOptOut: true },
  });
  const known = new Map(recipients.map((recipient) => [hexOf(recipient.fingerprint), recipient]));
  return listed.flatMap(({ id, fingerprints }): [string, string][] => {
    const own = fingerprints.map((fingerprint) => known.get(hexOf(fingerprint)));
    if (own.every((one) => one?.listOptOut)) return [[id, 'All its addresses have unsubscribed.']];
    const areAllOut = own.every((one) => one?.listOptOut ?? one?.suppression);
    return areAllOut ? [[id, 'All its addresses have unsubscribed or are suppressed.']] : [];
  });
}
