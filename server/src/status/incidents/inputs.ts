import { z } from 'zod';
import { IncidentStatus, Severity, Tier } from '../../generated/prisma/client.ts';
import { idempotencyKey } from '../../platform/idempotency.ts';
import { ifGiven, inputError, line, required, text } from '../../platform/input.ts';
import { key } from '../../platform/names.ts';
import { onlyFor } from '../customers/only-for.ts';
import { componentStatuses } from '../given-statuses.ts';
import { MAX_COMPONENTS } from '../layout.ts';

export const title = required(line(2000));
export const body = required(text(50_000));

export const sendCorrection = ifGiven(z.boolean());

export const nextUpdateBy = ifGiven(z.date());

/** Null or empty removes it. */
function removable(schema: z.ZodString): z.ZodType<string | null | undefined, string | null | undefined> {
  return schema.transform((value) => value || null).nullish();
}

/** What only the team sees of an incident. */
export const teamDetails = z.object({
  summary: removable(text(10_000)),
  impact: removable(text(10_000)),
  rootCause: removable(text(10_000)),
  recommendedAction: removable(text(10_000)),
  environment: removable(line(100)),
  tier: ifGiven(z.enum(Tier)),
});

const entry = teamDetails.extend({
  body,
  status: ifGiven(z.enum(IncidentStatus)),
  components: ifGiven(componentStatuses),
  onlyFor,
  internal: ifGiven(z.boolean()),
  nextUpdateBy,
  idempotencyKey,
});

export const time = z.date().min(new Date(0), 'Use a time since 1970.');
export const pastTime = ifGiven(time);

export const notAffected = ifGiven(
  z.array(key).max(MAX_COMPONENTS, 'This lists more than a project can have.'),
);

export const opening = entry.extend({
  title,
  severity: z.enum(Severity),
  source: ifGiven(key),
  monitor: ifGiven(key),
  silent: ifGiven(z.boolean()),
  startedAt: pastTime,
  resolvedAt: pastTime,
});

/** For a change that has both wishes. */
export function refuseSilentNotice({ silent, notify }: { silent?: boolean; notify?: boolean }): void {
  if (silent && notify) throw inputError('INVALID', ['silent'], 'Either notify people, or keep it silent.');
}

export const update = entry.extend({
  title: ifGiven(title),
  severity: ifGiven(z.enum(Severity)),
  notify: ifGiven(z.boolean()),
  silent: ifGiven(z.boolean()),
  at: pastTime,
  resolvedAt: pastTime,
  notAffected,
});
