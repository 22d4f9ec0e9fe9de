import type { Services } from './services.ts';
import { DAY_MS } from './time.ts';

/** Records from before this time are removed for their age. */
export function retainedSince({ clock, settings }: Pick<Services, 'clock' | 'settings'>): Date {
  return new Date(clock.now().getTime() - settings.retentionDays * DAY_MS);
}
