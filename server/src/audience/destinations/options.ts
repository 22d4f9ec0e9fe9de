import { z } from 'zod';
import { ifGiven } from '../../platform/input.ts';
import { eventTypeList } from '../routing-fields.ts';

const DAY = 86_400;

/** What every destination has beside its channel's settings. Null restores the default. */
export const destinationOptions = z.object({
  enabled: ifGiven(z.boolean()),
  eventTypes: eventTypeList,
  timeoutSeconds: seconds(120).nullish(),
  retrySchedule: z.array(seconds(DAY)).max(50, 'Give at most 50 waits.').nullish(),
});

function seconds(most: number): z.ZodNumber {
  const error = `Use a whole number of seconds from 1 to ${most.toLocaleString('en')}.`;
  return z.number(error).int(error).min(1, error).max(most, error);
}
