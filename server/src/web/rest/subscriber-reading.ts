import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { z } from 'zod';
import { subscriberKindNamed, subscriberKindOf } from '../../audience/subscribers/kinds.ts';
import { isAmong, segmentsOf, type Standing } from '../../audience/subscribers/segments.ts';
import { aliasesOf, type Translate } from '../../events/aliases.ts';
import type { Prisma } from '../../generated/prisma/client.ts';
import { line } from '../../platform/input.ts';
import { literally } from '../../platform/like.ts';
import { Refusal } from '../refusal.ts';
import { type Call, parameters } from './call.ts';
import { optional, type Slice, sliceOf } from './fields.ts';

const LARGEST_PAGE = 10_000;

/** Statuspage's kinds of subscriber. Those of other kinds are in no list. */
const modes = ['email', 'sms', 'webhook', 'slack', 'teams', 'integration_partner'] as const;
type Mode = (typeof modes)[number];

const standings = {
  active: 'ACTIVE',
  unconfirmed: 'UNCONFIRMED',
  quarantined: 'SUPPRESSED',
} satisfies Record<string, Standing>;
type State = keyof typeof standings;

const conditions: Record<State | 'all', Prisma.SubscriberWhereInput> = {
  active: { state: 'ACTIVE', recipient: { suppression: null } },
  unconfirmed: { state: 'UNCONFIRMED' },
  quarantined: { state: 'ACTIVE', recipient: { suppression: { not: null } } },
  all: { state: { not: 'UNSUBSCRIBED' } },
};

const filters = z.object({
  type: optional(z.enum(modes)),
  state: optional(z.enum(['active', 'unconfirmed', 'quarantined', 'all'])),
  q: optional(line(320)),
  sort_field: optional(z.enum(['primary', 'created_at', 'quarantined_at', 'relevance'])),
  sort_direction: optional(z.enum(['asc', 'desc'])),
});

export type Listed = Prisma.SubscriberGetPayload<{ include: { recipient: true } }>;

function channelsOf(mode?: Mode): string[] {
  return (mode ? [mode] : modes).flatMap((name) => subscriberKindNamed(name)?.channel.kind ?? []);
}

export function listSubscribers(call: Call): Promise<object[]> {
  const { type, state = 'active', q, sort_field, sort_direction: order = 'asc' } = parameters(call, filters);
  const text = q && ({ contains: literally(q), mode: 'insensitive' } as const);
  const orders = {
    primary: { recipient: { address: order } },
    relevance: { recipient: { address: order } },
    created_at: { createdAt: order },
    quarantined_at: { recipient: { suppressedAt: order } },
  };
  const where = {
    AND: [conditions[state], text ? { OR: [{ recipient: { address: text } }, { contact: text }] } : {}],
  };
  // Statuspage limits only a search to 100, so a script may take a shorter page for the last.
  const slice = sliceOf(call, 'limit', 0, Infinity);
  return list(call, where, slice, type, [orders[sort_field ?? 'primary'], { id: order }]);
}

export function listUnsubscribed(call: Call): Promise<object[]> {
  return list(call, { state: 'UNSUBSCRIBED' }, sliceOf(call, 'per_page'));
}

async function list(
  call: Call,
  where: Prisma.SubscriberWhereInput,
  slice: Slice,
  mode?: Mode,
  orderBy: Prisma.SubscriberOrderByWithRelationInput[] = [{ id: 'asc' }],
): Promise<object[]> {
  if (slice.take > LARGEST_PAGE) throw new Refusal(400, 'limit: Ask for at most 10,000 at a time.');
  const rows = await call.services.db.subscriber.findMany({
    where: { projectId: call.project.id, recipient: { channel: { in: channelsOf(mode) } }, AND: where },
    include: { recipient: true },
    orderBy,
    ...slice,
  });
  return subscriberShapes(call, rows);
}

export async function countSubscribers(call: Call): Promise<object> {
  const { type, state = 'active' } = parameters(call, filters);
  const counts = Object.entries(await histogram(call)).filter(([mode]) => mode === (type ?? mode));
  return Object.fromEntries(counts.map(([mode, count]) => [mode, count[state === 'all' ? 'total' : state]]));
}

export async function histogram({
  services,
  project,
}: Call): Promise<Record<string, Record<State | 'total', number>>> {
  const segments = await segmentsOf(services.db, [project.id]);
  function countsOf(mode: Mode): Record<State | 'total', number> {
    const own = segments.filter(({ channel }) => channelsOf(mode).includes(channel));
    const count = (state: State): number =>
      own.reduce(
        (sum, segment) => sum + (isAmong({ state: standings[state] }, segment) ? segment.count : 0),
        0,
      );
    const [active, unconfirmed, quarantined] = [count('active'), count('unconfirmed'), count('quarantined')];
    return { active, unconfirmed, quarantined, total: active + unconfirmed + quarantined };
  }
  return Object.fromEntries(modes.map((mode) => [mode, countsOf(mode)]));
}

export async function subscriberShapes({ services, project }: Call, rows: Listed[]): Promise<object[]> {
  const ids = rows.flatMap(({ id, follows }) => [String(id), ...follows]);
  const aliasOf = await aliasesOf(services.db, project.id, ids);
  return rows.map((row) => shapeOf(row, aliasOf));
}

/** A chat channel's URL lets its holder post there, so it is not given out. */
function shapeOf({ id, source, contact, follows, createdAt, recipient }: Listed, aliasOf: Translate): object {
  const mode = subscriberKindOf(recipient).name;
  const { address, suppression, suppressedAt } = recipient;
  const phone = mode === 'sms' && address ? parsePhoneNumberFromString(address) : undefined;
  return {
    id: aliasOf(String(id)),
    mode,
    email: mode === 'email' ? address : contact,
    endpoint: mode === 'webhook' ? address : null,
    phone_number: phone?.nationalNumber ?? null,
    phone_country: phone?.country ?? null,
    display_phone_number: phone?.formatInternational() ?? null,
    components: follows.map(aliasOf),
    quarantined_at: suppression && suppressedAt,
    purge_at: null,
    obfuscated_channel_name: null,
    workspace_name: null,
    skip_confirmation_notification: source !== 'SIGN_UP',
    page_access_user_id: null,
    created_at: createdAt,
  };
}
