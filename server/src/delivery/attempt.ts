import { audiences } from '../audience/audiences.ts';
import type { SkipReason } from '../audience/audience.ts';
import type { Message, Outcome, Transport } from '../channels/channel.ts';
import { kindOf } from '../events/catalogue.ts';
import { TemplateError } from '../messages/render.ts';
import { line } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import type { OpenLane } from './lanes/open.ts';
import type { ClaimedDelivery } from './ledger/claim.ts';
import type { Verdict } from './ledger/record.ts';
import type { Renderings } from './renderings.ts';
import { judge } from './retry.ts';

const DETAIL_LENGTH = 500;
const detailLine = line(DETAIL_LENGTH);

export interface Attempt {
  verdict: Verdict;
  /** The provider's answer, if the message got that far. */
  outcome?: Outcome;
}

/** Takes one claimed delivery through consent, rendering and its channel. */
export async function attempt(
  services: Services,
  renderings: Renderings,
  lane: OpenLane,
  delivery: ClaimedDelivery,
): Promise<Attempt> {
  if (delivery.stale) return skip('SUPERSEDED');
  if (delivery.suppression) return skip('SUPPRESSED');

  const event = await renderings.event(delivery.eventId);
  const audience = audiences[delivery.reason];
  const reader = await audience.admit(services, { delivery, event, lane });
  if (typeof reader === 'string') return skip(reader);
  if (!lane.transport) return skip('CHANNEL_OFF');

  const rendering = await renderings
    .of(event, {
      view: audience.view,
      why: audience.why,
      medium: lane.channel.medium,
      language: reader.language ?? lane.project.language,
      timeZone: reader.timeZone ?? lane.project.timeZone,
    })
    .catch((error: unknown) => {
      if (error instanceof TemplateError) return error;
      throw error;
    });
  if (rendering instanceof TemplateError) {
    const cause = storable(rendering.message, null);
    return { verdict: { state: 'FAILED', cause, outcome: 'refused', detail: cause, durationMs: 0 } };
  }

  const standsAlone = kindOf(event).part === 'notice';
  const earlier = standsAlone ? [] : (delivery.earlier ?? []);
  return send(lane, lane.transport, delivery, {
    id: messageId(event.id, delivery),
    threadId: standsAlone ? event.id : event.threadId,
    earlier: earlier.map(({ eventId, reference }) => ({ id: messageId(eventId, delivery), reference })),
    event: { type: event.type, timestamp: event.createdAt.toISOString(), data: rendering.view },
    content: rendering.content,
    address: delivery.address,
    personal: reader.personal,
  });
}

async function send(
  lane: OpenLane,
  transport: Transport,
  delivery: ClaimedDelivery,
  message: Message,
): Promise<Attempt> {
  const startedAt = performance.now();
  const answer = await transport.send(message);
  const durationMs = Math.round(performance.now() - startedAt);

  const outcome = { ...answer, detail: storable(answer.detail, delivery.address) };
  const verdict: Verdict = lane.captures
    ? { state: 'CAPTURED', outcome: 'captured' }
    : { ...judge(delivery, outcome, lane.retrySchedule), outcome: outcome.kind };
  verdict.reference &&= storable(verdict.reference, null);
  return { outcome, verdict: { ...verdict, detail: outcome.detail, durationMs } };
}

function skip(cause: SkipReason): Attempt {
  return { verdict: { state: 'SKIPPED', cause } };
}

function messageId(eventId: string, { recipientId }: ClaimedDelivery): string {
  return `${eventId}-${recipientId}`;
}

/** A provider's words, fit for the ledger: one short line without the address, so that erasing a person is one row. */
function storable(words: string, address: string | null): string {
  const mentioned = address !== null && words.toLowerCase().includes(address.toLowerCase());
  const anonymous = mentioned
    ? words.replace(new RegExp(address.replace(/\W/g, '\\$&'), 'gi'), '[address]')
    : words;
  return detailLine.parse(anonymous.slice(0, DETAIL_LENGTH));
}
