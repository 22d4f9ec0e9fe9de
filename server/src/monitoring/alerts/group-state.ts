import type { AlertGroup } from '../../generated/prisma/client.ts';
import { HOUR_MS } from '../../platform/time.ts';
import type { SentAlert } from './formats.ts';
import type { Placement } from './labels.ts';

/** What is kept of an alert between messages. Times are in milliseconds. */
export type KnownAlert = Placement & {
  fingerprint: string;
  startsAt: number;
  recoveredAt: number | null;
  /** Its recovery is all that was heard of it. */
  neverFired: boolean;
};

const RECOVERY_KEPT_MS = HOUR_MS;

/** How long a firing can be under way after its own recovery has arrived. */
const OVERTAKING_MS = 60_000;

/** The group's alerts after a message, or null if all that it says is out of date. */
export function mergeAlerts(
  before: KnownAlert[],
  sent: (SentAlert & Placement)[],
  now: Date,
): KnownAlert[] | null {
  const isRemembered = ({ recoveredAt }: KnownAlert): boolean =>
    recoveredAt === null || recoveredAt > now.getTime() - RECOVERY_KEPT_MS;
  const known = new Map(before.filter(isRemembered).map((alert) => [alert.fingerprint, alert]));
  const current = sent.filter((alert) => !isLate(alert, known.get(alert.fingerprint), now));
  if (current.length === 0) return null;

  // A message lists its whole group. An alert that it could have known of and leaves out was silenced,
  // and its recovery will never be sent.
  const listed = new Set(sent.map(({ fingerprint }) => fingerprint));
  const asOf = sent.reduce(
    (latest, alert) => Math.max(latest, alert.firing ? alert.startsAt : alert.endsAt),
    0,
  );
  for (const { fingerprint, startsAt, recoveredAt } of known.values())
    if (recoveredAt === null && !listed.has(fingerprint) && startsAt <= asOf) known.delete(fingerprint);

  for (const { fingerprint, firing, startsAt, severity, componentId, environment } of current) {
    const earlier = known.get(fingerprint);
    known.set(fingerprint, {
      fingerprint,
      severity,
      componentId,
      environment,
      startsAt: firing ? Math.max(startsAt, earlier?.startsAt ?? 0) : startsAt,
      recoveredAt: firing ? null : now.getTime(),
      neverFired: !firing && !earlier,
    });
  }
  return [...known.values()];
}

/**
 * Whether the message tells of a new failure, so that the one before must have ended without a word. Uptime Kuma sends no
 * recovery after its own maintenance, and Alertmanager none for an alert that ends while it is silenced.
 */
export function startsAfresh(
  { alerts, staleSince, lastSeenAt }: Pick<AlertGroup, 'alerts' | 'staleSince' | 'lastSeenAt'>,
  firing: SentAlert[],
): boolean {
  const known = alerts as KnownAlert[];
  return firing.every(({ isOnset, startsAt }) =>
    isOnset
      ? known.every((earlier) => earlier.startsAt < startsAt)
      : staleSince !== null && startsAt > +lastSeenAt,
  );
}

/**
 * A firing with the start of a failure that has recovered is believed. Alertmanager also resolves an alert when it
 * loses touch with Prometheus. That one comes back with its old start, and is not repeated for hours.
 */
function isLate({ firing, startsAt, endsAt }: SentAlert, known: KnownAlert | undefined, now: Date): boolean {
  if (!known) return false;
  if (known.recoveredAt === null) return !firing && startsAt < known.startsAt && endsAt <= known.startsAt;
  if (startsAt !== known.startsAt) return startsAt < known.startsAt;
  return !firing || (known.neverFired && now.getTime() - known.recoveredAt < OVERTAKING_MS);
}
