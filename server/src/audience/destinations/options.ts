import { z } from 'zod';
import { ifGiven } from '../../platform/input.ts';
import { DAY, eventTypeList, seconds } from '../routing-fields.ts';

/** What every destination has beside its channel's settings. Null restores the default. */
export const destinationOptions = z.object({
  enabled: ifGiven(z.boolean()),
  eventTypes: eventTypeList,
  timeoutSeconds: seconds(120).nullish(),
  retrySchedule: z.array(seconds(DAY)).max(50, 'Give at most 50 waits.').nullish(),
});
