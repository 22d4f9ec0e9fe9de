import type { Services } from '../../platform/services.ts';
import { type Change, changeProject } from '../../status/change.ts';

/**
 * A change on a monitor's behalf. It has no actor: what happens to an incident is the monitor's doing, and nobody's
 * edit. All monitors wait for the project's lock as one caller, so that a storm of results holds up no person.
 */
export function changeAsMonitor<Result>(
  services: Services,
  projectId: string,
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  return changeProject(services, projectId, work, null, 'monitors');
}
