import { seesNotice, type Sight, sightOf } from '../../events/visibility.ts';
import type { Maintenance } from '../../generated/prisma/client.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Change } from '../change.ts';

/** It will not take place. */
export function isOff({ status, retractedAt }: Maintenance): boolean {
  return status === 'CANCELLED' || retractedAt !== null;
}

/**
 * Customers approve one window on certain components, so a move, or a further component that they see, voids their
 * answers at once. Starting early is no move. `audience/approvals` then asks them again, or tells them that it is off.
 */
export async function reviseApprovals(
  { tx }: Change,
  before: Maintenance,
  after: Maintenance,
): Promise<void> {
  if (before.status !== 'SCHEDULED') return;
  const where = { maintenanceId: after.id, withdrawnAt: null };
  const requests = await tx.approvalRequest.findMany({ where });
  if (requests.length === 0) return;

  const components = await tx.component.findMany({ where: { projectId: after.projectId } });
  const isPlanned = after.status === 'SCHEDULED' && !isOff(after);
  const hasMoved = +before.startsAt !== +after.startsAt || +before.endsAt !== +after.endsAt;
  for (const { id, groupId } of requests) {
    const isNewPlan =
      isPlanned && (hasMoved || isOff(before) || affectsMore(sightOf([groupId], components), before, after));
    if (!isNewPlan && isOff(before) === isOff(after)) continue;
    await tx.approvalRequest.update({
      where: { id },
      data: { hasNews: true, round: { increment: isNewPlan ? 1 : 0 } },
    });
    await enqueue(tx, 'tellApprovalNews', {});
  }
}

/** A component that is hidden from a group does not count: being asked again would tell them of it. */
function affectsMore(sight: Sight, before: Maintenance, after: Maintenance): boolean {
  if (!seesNotice(sight, after)) return false;
  if (!seesNotice(sight, before)) return true;
  const covers = ({ scope }: Maintenance, id: string): boolean => scope.length === 0 || scope.includes(id);
  return [...sight.seen].some((id) => covers(after, id) && !covers(before, id));
}
