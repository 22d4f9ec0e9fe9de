import type { Maintenance } from '../../generated/prisma/client.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Change } from '../change.ts';

/** It will not take place. */
export function isOff({ status, retractedAt }: Maintenance): boolean {
  return status === 'CANCELLED' || retractedAt !== null;
}

/**
 * Customers approve one window, so a move voids their answers at once. Starting early is no move.
 * `audience/approvals` then asks them again, or tells them that the maintenance is off.
 */
export async function reviseApprovals(
  { tx }: Change,
  before: Maintenance,
  after: Maintenance,
): Promise<void> {
  if (before.status !== 'SCHEDULED') return;
  const hasMoved = +before.startsAt !== +after.startsAt || +before.endsAt !== +after.endsAt;
  const isNewPlan = after.status === 'SCHEDULED' && !isOff(after) && (hasMoved || isOff(before));
  if (!isNewPlan && isOff(before) === isOff(after)) return;

  const { count } = await tx.approvalRequest.updateMany({
    where: { maintenanceId: after.id, withdrawnAt: null },
    data: { hasNews: true, round: { increment: isNewPlan ? 1 : 0 } },
  });
  if (count > 0) await enqueue(tx, 'tellApprovalNews', {});
}
