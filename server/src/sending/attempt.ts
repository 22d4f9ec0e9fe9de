import type { Sending, SkipReason } from '../audience/audience.ts';
import { audiences } from '../audience/audiences.ts';
import { wayOut, whySuppressed } from '../audience/obstacles.ts';
import type { Message, Outcome } from '../channels/channel.ts';
import { destinationKind } from '../channels/registry.ts';
import { kindOf } from '../events/catalogue.ts';
import type { ClaimedDelivery } from '../ledger/claim.ts';
import { heldBack, putAside } from '../ledger/control.ts';
import { ownLimitsOf } from '../ledger/grounds.ts';
import { capture } from '../ledger/mailbox.ts';
import type { Verdict } from '../ledger/record.ts';
import { whetherTold } from '../ledger/told.ts';
import { TemplateError } from '../messages/liquid.ts';
import { line } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { withTracking } from '../statistics/tracked-mail.ts';
import type { Try } from './lanes/blame.ts';
import type { Provider } from './lanes/open.ts';
import type { Renderings } from './renderings.ts';

const DETAIL_LENGTH = 500;
const detailLine = line(DETAIL_LENGTH);

/** The provider's answer to a message, fit for the ledger. */
export interface Answer {
  sending: Sending;
  outcome: Outcome;
  durationMs: number;
  tracked: boolean;
  renderingId: number;
}

interface Composed {
  message: Message;
  renderingId: number;
}

/** Takes one claimed delivery through consent, rendering and its channel. It has a verdict at once if it is not sent. */
export async function attempt(
  services: Services,
  renderings: Renderings,
  { lane, provider, delivery }: Try,
): Promise<Verdict | Answer> {
  const early = withoutSending(delivery);
  if (early) return early;
  // A deleted project still resolves its alerts.
  if (lane.project.deletedAt && !(lane.destination && destinationKind(lane.destination.channel).keepsAlerts))
    return skip('CANCELLED');

  const event = await renderings.event(delivery.eventId);
  if (lane.project.deletedAt && event.type !== 'incident.retracted') return skip('CANCELLED');
  const sending = { delivery, event, lane };
  const needless = kindOf(event).amends && (await unlessTold(services, sending));
  if (needless) return needless;

  let composed: Composed | SkipReason;
  try {
    composed = await compose(services, renderings, sending);
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    const cause = storable(error.message, null);
    return { state: 'FAILED', cause, outcome: 'refused', detail: cause, durationMs: 0 };
  }
  if (typeof composed === 'string') return skip(composed);
  const { message, renderingId } = composed;

  const way = wayOut(event, lane, Boolean(provider.transport));
  if (way === 'CAPTURED') {
    const address = delivery.address ?? lane.destination?.name ?? '';
    const detail = await capture(
      services,
      { projectId: event.projectId, channel: lane.channel.kind },
      { ...message, address },
    );
    return { state: 'CAPTURED', outcome: 'captured', renderingId, detail, durationMs: 0 };
  }
  return way === 'SENT' ? send(sending, provider, composed) : skip(way);
}

/** What the claim alone decides. Such a delivery uses none of a rate limit. */
export function withoutSending({
  sending,
  followed,
  stale,
  suppression,
  reason,
}: ClaimedDelivery): Verdict | null {
  if (sending === 'CANCELLED') return skip('CANCELLED');
  // A held message neither goes with a newer one, nor keeps that one waiting.
  if (sending === 'HELD') return followed ? skip('SUPERSEDED') : heldBack;
  if (sending === 'PAUSED' && !followed) return putAside;
  if (stale) return skip('SUPERSEDED');
  const suppressed = whySuppressed(reason, suppression !== null);
  return suppressed && skip(suppressed);
}

/** An amendment is planned for a message in flight too, so it goes only once that one is known to have arrived. */
async function unlessTold({ ledgerDb }: Services, { delivery, event }: Sending): Promise<Verdict | null> {
  const answer = await whetherTold(ledgerDb, event, delivery.recipientId);
  if (answer === 'ON_ITS_WAY') return { state: 'PENDING', waitMs: 1000 };
  return answer === 'TOLD' ? null : skip('NOT_SENT_ORIGINAL');
}

async function compose(
  services: Services,
  renderings: Renderings,
  sending: Sending,
): Promise<Composed | SkipReason> {
  const { delivery, event, lane } = sending;
  const audience = audiences[delivery.reason];
  const reader = await audience.admit(services, sending);
  if (typeof reader === 'string') return reader;
  if (lane.kind !== 'destination' && delivery.address === null) return 'ERASED';

  const rendering = await renderings.of(event, {
    view: audience.view,
    why: reader.why ?? audience.why,
    medium: lane.channel.medium,
    language: reader.language ?? lane.project.language,
    timeZone: reader.timeZone ?? lane.project.timeZone,
    ownVersion: reader.ownVersion,
    lens: reader.lens,
    wording: delivery.wording,
  });
  if (!rendering) return 'CANCELLED';
  const words = withTracking(services, sending, { content: rendering.content, personal: reader.personal });
  const standsAlone = kindOf(event).part === 'notice';
  const earlier = standsAlone ? [] : (delivery.earlier ?? []);
  const messageId = (eventId: string): string => `${eventId}-${delivery.recipientId}`;
  const timeoutSeconds = ownLimitsOf(delivery)?.timeoutSeconds ?? lane.destination?.timeoutSeconds;
  const credentials = reader.credentials ?? delivery.credentials;
  const message: Message = {
    id: messageId(event.id),
    threadId: standsAlone ? event.id : event.threadId,
    earlier: earlier.map(({ eventId, reference }) => ({ id: messageId(eventId), reference })),
    event: rendering.event,
    content: words.content,
    personal: words.personal,
    address: delivery.address,
    credentials: credentials && services.vault.unseal(credentials),
    timeoutMs: timeoutSeconds ? timeoutSeconds * 1000 : undefined,
  };
  return { message, renderingId: rendering.id };
}

async function send(
  sending: Sending,
  { transport, isSecond }: Provider,
  { message, renderingId }: Composed,
): Promise<Answer> {
  const startedAt = performance.now();
  const outcome = await transport!.send(message);
  const durationMs = Math.round(performance.now() - startedAt);
  const detail = storable(isSecond ? `Second provider: ${outcome.detail}` : outcome.detail, message.address);
  const tracked = message.personal.trackingToken !== undefined;
  // A copy, since the mails of one batch share an outcome.
  return { sending, outcome: Object.assign({}, outcome, { detail }), durationMs, tracked, renderingId };
}

function skip(cause: SkipReason): Verdict {
  return { state: 'SKIPPED', cause };
}

/** A provider's words, fit for the ledger: one short line without the address, so that erasing a person is one row. */
export function storable(words: string, address: string | null): string {
  const mentioned = address !== null && words.toLowerCase().includes(address.toLowerCase());
  const anonymous = mentioned
    ? words.replace(new RegExp(address.replace(/\W/g, '\\$&'), 'gi'), '[address]')
    : words;
  const short = anonymous.slice(0, DETAIL_LENGTH);
  // Nearly every answer is plain already, and this runs for each message.
  return /^[ -~]*$/.test(short) ? short : detailLine.parse(short);
}
