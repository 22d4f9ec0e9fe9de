import { mutate } from '../../../api/mutate.ts';
import type { MonitorDetailsFragment } from '../../../generated/graphql.ts';
import { MonitorUpdate } from '../operations.ts';

/** Pauses a check that runs, and resumes one that is paused. */
export function pausing(
  project: string,
  { key, check }: MonitorDetailsFragment,
): { label: string; run: () => Promise<unknown> } | null {
  if (!check) return null;
  return {
    label: check.paused ? 'Resume' : 'Pause',
    run: () => mutate(MonitorUpdate, { project, monitor: key, check: { paused: !check.paused } }),
  };
}
