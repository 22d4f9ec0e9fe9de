import { skipReasons } from '../../audience/audience.ts';
import { BUNDLE } from '../../audience/floods/window.ts';
import type { Delivery, Event } from '../../generated/prisma/client.ts';
import { heldBack, putAside } from '../../ledger/control.ts';
import { groundsOf } from '../../ledger/grounds.ts';
import type { Database } from '../../platform/database.ts';
import { whyNotSent } from '../explain.ts';
import { type Answer, outcomes } from './answer.ts';

type Fate = Omit<Answer, 'deliveries' | 'findings'>;

const leads: Record<string, string> = {
  digest: 'Their digest carried it.',
  [BUNDLE]: 'It came in a flood, so a bundle carried it.',
};

/** What has become of a delivery. */
export async function fateOf(db: Database, event: Event, delivery: Delivery): Promise<Fate> {
  const { state, cause, dueAt: at } = delivery;
  switch (state) {
    case 'SENT':
    case 'CAPTURED':
      return { outcome: state, summary: outcomes[state], at };
    case 'FAILED':
      return { outcome: state, summary: `It was given up: ${cause}`, at };
    case 'SKIPPED':
      if (cause === 'BUNDLED' || cause === 'SUPERSEDED') return carried(db, delivery);
      return { outcome: state, summary: whyNotSent(delivery)!, at };
    default:
      return unfinished(db, event, delivery);
  }
}

async function unfinished(db: Database, { sending }: Event, delivery: Delivery): Promise<Fate> {
  if (sending === 'CANCELLED') return { outcome: 'SKIPPED', summary: skipReasons.CANCELLED };
  if (sending === 'PAUSED') return { outcome: 'WAITING', summary: putAside.cause };
  if (sending === 'HELD') return { outcome: 'WAITING', summary: heldBack.cause };
  if (delivery.state === 'DEFERRED') {
    const summary = groundsOf(delivery.reason, delivery)?.flood
      ? 'News of many incidents came within a minute, so it waits for the next bundle.'
      : 'It waits for their digest, or for the end of a batch.';
    return { outcome: 'WAITING', summary };
  }

  const lane = await db.lane.findUnique({ where: { id: delivery.laneId } });
  const reply = lane?.pauseCause ?? (delivery.tries > 0 ? delivery.cause : null);
  if (reply) return { outcome: 'FAILING', summary: `It is failing, and will be tried again: ${reply}` };
  return { outcome: 'WAITING', summary: 'It is queued, and has not been tried yet.' };
}

/** The message that stands for it may have failed in turn, and then they have not been told. */
async function carried(db: Database, delivery: Delivery): Promise<Fate> {
  const carrier = await carrierOf(db, delivery);
  if (!carrier) return { outcome: 'SKIPPED', summary: whyNotSent(delivery)!, at: delivery.dueAt };

  const event = await db.event.findUniqueOrThrow({ where: { id: carrier.eventId } });
  const { outcome, summary, at, toldBy } = await fateOf(db, event, carrier);
  const lead = leads[event.type] ?? 'A later message took its place.';
  return {
    outcome: outcome === 'SENT' ? 'CARRIED' : outcome,
    summary: toldBy ? summary : `${lead} ${summary}`,
    at,
    toldBy: toldBy ?? event,
  };
}

/** A digest or batch leaves its event's id as the reference. Otherwise it is the thread's next message. */
function carrierOf(db: Database, delivery: Delivery): Promise<Delivery | null> {
  const { recipientId, threadId, sequence, cause, reference } = delivery;
  const which =
    cause === 'BUNDLED' && reference ? { eventId: reference } : { threadId, sequence: { gt: sequence } };
  return db.delivery.findFirst({ where: { recipientId, ...which }, orderBy: { sequence: 'asc' } });
}
