// What PagerDuty's V3 webhooks send back.
import { createHmac, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { cut } from '../../platform/cut.ts';

const NAME_LENGTH = 100;

/** Somebody's answer to a page. */
export interface PagerAnswer {
  /** The same on every repeat. */
  id: string;
  action: 'acknowledged' | 'resolved';
  at: Date;
  /** The person's name. Null if PagerDuty did it by itself, as after a time limit. */
  person: string | null;
  /** The `dedup_key` of the trigger. PagerDuty leaves it out of some incidents. */
  key: string | null;
  /** The `summary` of the trigger. */
  title: string | null;
}

const payload = z.object({
  event: z.object({
    id: z.string().regex(/^[ -~]{1,200}$/),
    event_type: z.enum(['incident.acknowledged', 'incident.resolved']),
    occurred_at: z.iso.datetime({ offset: true }),
    agent: z.object({ type: z.string().nullish(), summary: z.string().nullish() }).nullish(),
    data: z.object({ incident_key: z.string().nullish(), title: z.string().nullish() }),
  }),
});

/** While a secret is being rotated, the header lists a signature for each. */
export function isSignedBy(secret: string, body: Buffer, header = ''): boolean {
  const expected = Buffer.from(`v1=${createHmac('sha256', secret).update(body).digest('hex')}`);
  return header
    .split(',')
    .map((signature) => Buffer.from(signature.trim()))
    .some((given) => given.length === expected.length && timingSafeEqual(given, expected));
}

/** Null for every other event, such as a test's ping, and for the report of what Belfry did through its integration. */
export function readAnswer(json: unknown): PagerAnswer | null {
  const event = payload.safeParse(json).data?.event;
  if (!event || event.agent?.type?.includes('integration')) return null;
  const { id, agent, data } = event;
  const name = agent?.type?.startsWith('user') && plain(agent.summary ?? '');
  return {
    id,
    action: event.event_type === 'incident.resolved' ? 'resolved' : 'acknowledged',
    at: new Date(event.occurred_at),
    person: name ? cut(name, NAME_LENGTH) : null,
    key: data.incident_key ?? null,
    title: data.title ?? null,
  };
}

function plain(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();
}
