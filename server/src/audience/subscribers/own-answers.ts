import type { ApprovalContact, ApprovalVerdict } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Visible } from './visible.ts';

export interface OwnAnswer extends Pick<ApprovalContact, 'comment' | 'answeredAt'> {
  /** Its title. Null if they may no longer see it. */
  maintenance: string | null;
  verdict: ApprovalVerdict;
}

/** Someone's latest answer to each request for approval, oldest first. */
export async function answersOf(
  db: Transaction,
  recipientId: number,
  visible: Visible,
): Promise<OwnAnswer[]> {
  const answers = await db.approvalContact.findMany({
    where: { recipientId, verdict: { not: null } },
    include: { request: { include: { maintenance: true } } },
    orderBy: { answeredAt: 'asc' },
  });
  return answers.map(({ request: { maintenance }, verdict, comment, answeredAt }) => ({
    maintenance: !maintenance.retractedAt && visible.hasNotice(maintenance) ? maintenance.title : null,
    verdict: verdict!,
    comment,
    answeredAt,
  }));
}
