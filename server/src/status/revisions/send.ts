import { kindOf } from '../../events/catalogue.ts';
import { type Appearance, mending } from '../../events/mends.ts';
import { type NewEvent, publish } from '../../events/publish.ts';
import { correctedChange } from '../../events/rewording.ts';
import { viewOf } from '../../events/views.ts';
import type { Event, Revision } from '../../generated/prisma/client.ts';
import type { Change } from '../change.ts';

/** The incident or maintenance as it now is. */
export type Corrected = Pick<NewEvent, 'type' | 'severity' | 'components' | 'teamView' | 'publicView'>;

/** Words that were replaced, with the present ones as `after`. */
interface Mistake extends Revision {
  /** The revision that brought the wrong words in, or 0. */
  since: number;
}

/** Their messages tell of something else, and show no update. */
export const WITHOUT_UPDATES = [
  'incident.acknowledged',
  'incident.assigned',
  'incident.commented',
  'incident.postmortem',
  'incident.update_due',
  'incident.summarized',
];

/**
 * Tells those who got the old words of one edit's revisions. Whoever got still older words, which were replaced without
 * telling anyone, gets a correction of those. That of the edit itself is the last.
 */
export async function sendCorrections(
  change: Change,
  revisions: Revision[],
  corrected: Corrected,
): Promise<Event[]> {
  const chains: Mistake[][] = [];
  for (const revision of revisions) chains.push(await mistakesBefore(change, revision));
  const older = chains.flatMap((chain) => chain.slice(1)).filter(({ before, after }) => before !== after);

  const events: Event[] = [];
  for (const mistakes of [...older.map((one) => [one]), chains.map((chain) => chain[0]!)])
    events.push(...(await sendOne(change, mistakes, corrected)));
  return events;
}

/** The revision, and the untold ones of the same words that led up to it, newest first. */
async function mistakesBefore({ tx }: Change, latest: Revision): Promise<Mistake[]> {
  const { threadId, field, updateId, after } = latest;
  const all = await tx.revision.findMany({ where: { threadId, field, updateId }, orderBy: { id: 'desc' } });
  const mistakes: Mistake[] = [];
  for (const [index, revision] of all.entries()) {
    const previous = all[index + 1];
    const since = previous?.after === revision.before ? previous.id : 0;
    mistakes.push({ ...revision, after, since });
    if (!since || previous!.correctionId) break;
  }
  return mistakes;
}

/** Nothing, if no event ever showed the old words. */
async function sendOne(change: Change, mistakes: Mistake[], corrected: Corrected): Promise<Event[]> {
  const { tx, project, author, now } = change;
  const events = await tx.event.findMany({
    where: { id: { in: mistakes.flatMap(({ eventIds }) => eventIds) }, retracted: false },
  });
  const idsWhere = (wanted: Appearance): string[] =>
    events.filter((event) => mistakes.some((one) => appearanceIn(event, one) === wanted)).map(({ id }) => id);
  const [shown, quoted] = [idsWhere('SHOWN'), idsWhere('QUOTED')];
  if (shown.length + quoted.length === 0) return [];

  const { teamView, publicView } = corrected;
  const correction = { changes: mistakes.map((one) => correctedChange(one, project.notation)) };
  const event = await publish(tx, {
    ...corrected,
    threadId: mistakes[0]!.threadId,
    teamView: { ...teamView, correction },
    publicView: publicView && { ...publicView, correction },
    ...mending(shown, quoted),
    mendsSince: Math.min(...mistakes.map(({ since }) => since)),
    mendsRevision: Math.min(...mistakes.map(({ id }) => id)),
    madeBy: author,
    createdAt: now,
  });
  await tx.revision.updateMany({
    where: { id: { in: mistakes.map(({ id }) => id) } },
    data: { correctionId: event.id },
  });
  return [event];
}

function appearanceIn(event: Event, { field, updateId, eventIds }: Revision): Appearance {
  if (!eventIds.includes(event.id)) return null;
  if (field === 'TITLE' || field === 'STATUS' || field === 'SEVERITY') return 'SHOWN';

  const { incident, maintenance, correction } = viewOf(
    event,
    event.reach === 'SUBSCRIBERS' ? 'publicView' : 'teamView',
  );
  if (kindOf(event).amends) {
    const isSame = correction?.changes.some(
      (one) => one.field === field.toLowerCase() && one.updateId === updateId,
    );
    return isSame ? 'SHOWN' : null;
  }
  if (field === 'POSTMORTEM') return event.type === 'incident.postmortem' ? 'SHOWN' : null;
  if (field === 'IMPACT') return kindOf(event).part === 'closing' ? null : 'SHOWN';
  if (WITHOUT_UPDATES.includes(event.type)) return null;
  return (incident ?? maintenance)!.update.id === updateId ? 'SHOWN' : 'QUOTED';
}
