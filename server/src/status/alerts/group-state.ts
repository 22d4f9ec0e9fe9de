import type { SentAlert } from './formats.ts';
import type { Placement } from './labels.ts';

/** What is kept of an alert between messages. Times are in milliseconds. */
export type KnownAlert = Placement & { fingerprint: string; startsAt: number; recoveredAt: number | null };

/**
 * For this long, a firing that has already recovered is taken for a late repeat. After that it is believed:
 * Alertmanager also resolves an alert when it loses touch with Prometheus, and it comes back with its old start.
 */
const LATE_REPEAT_MS = 60 * 60_000;

/** The group's alerts after a message, or null if all that it says is out of date. */
export function mergeAlerts(
  before: KnownAlert[],
  sent: (SentAlert & Placement)[],
  now: Date,
): KnownAlert[] | null {
  const isRemembered = ({ recoveredAt }: KnownAlert): boolean =>
    recoveredAt === null || recoveredAt > now.getTime() - LATE_REPEAT_MS;
  const known = new Map(before.filter(isRemembered).map((alert) => [alert.fingerprint, alert]));
  const current = sent.filter((alert) => !isLate(alert, known.get(alert.fingerprint)));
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
    known.set(fingerprint, {
      fingerprint,
      severity,
      componentId,
      environment,
      startsAt: Math.max(startsAt, known.get(fingerprint)?.startsAt ?? 0),
      recoveredAt: firing ? null : now.getTime(),
    });
  }
  return [...known.values()];
}

function isLate({ firing, startsAt, endsAt }: SentAlert, known: KnownAlert | undefined): boolean {
  if (!known) return false;
  if (known.recoveredAt !== null) return startsAt <= known.startsAt;
  return !firing && startsAt < known.startsAt && endsAt <= known.startsAt;
}
