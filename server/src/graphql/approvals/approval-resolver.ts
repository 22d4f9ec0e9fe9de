import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { hasRole } from '../../access/actor.ts';
import { askApproval, withdrawApproval } from '../../audience/approvals/ask.ts';
import { approversOf, withSubject } from '../../audience/approvals/request.ts';
import { tally } from '../../audience/approvals/tally.ts';
import type { Maintenance as Row } from '../../generated/prisma/client.ts';
import type { Context } from '../context.ts';
import { doc } from '../describe.ts';
import { requireActor } from '../guards.ts';
import { loadMany } from '../loaders.ts';
import { changeMaintenance, MaintenancePayload } from '../maintenance/change-resolver.ts';
import { Maintenance } from '../maintenance/maintenance.ts';
import { Input, PayloadMutation } from '../payload.ts';
import {
  Approval,
  Approver,
  MaintenanceAskApprovalInput,
  MaintenanceWithdrawApprovalInput,
} from './approval.ts';

const loadRequests = loadMany(
  ({ db }, ids: string[]) =>
    db.approvalRequest.findMany({
      where: { maintenanceId: { in: ids }, withdrawnAt: null },
      include: withSubject,
      orderBy: { id: 'asc' },
    }),
  (request) => request.maintenanceId,
);

@Resolver(() => Maintenance)
export class MaintenanceApprovalsResolver {
  @FieldResolver(
    () => [Approval],
    doc('The customer groups that are asked to approve it, with their answers.'),
  )
  async approvals(@Root() { id, projectId }: Row, @Ctx() context: Context): Promise<Approval[]> {
    const requests = await loadRequests(context, id);
    const tallies = await Promise.all(requests.map((request) => tally(context.services, request)));
    if (hasRole(requireActor(context), projectId, 'ADMIN')) return tallies;
    return tallies.map((one) => ({
      ...one,
      contacts: one.contacts.map((each) => ({ ...each, address: null })),
    }));
  }

  @FieldResolver(
    () => [Approver],
    doc('The customer groups that see it, have a contact, and are not asked yet.'),
  )
  possibleApprovers(@Root() maintenance: Row, @Ctx() { services }: Context): Promise<Approver[]> {
    return approversOf(services.db, maintenance);
  }
}

@Resolver()
export class ApprovalChangeResolver {
  @PayloadMutation(
    () => MaintenancePayload,
    "Mails a customer group's contacts a link to approve or object. Repeating it mails those who have not answered. Needs the responder role.",
  )
  maintenanceAskApproval(
    @Input(() => MaintenanceAskApprovalInput) input: MaintenanceAskApprovalInput,
    @Ctx() context: Context,
  ): Promise<MaintenancePayload> {
    return changeMaintenance(
      (change, id) => askApproval(context.services, change, id, input),
      input,
      context,
    );
  }

  @PayloadMutation(
    () => MaintenancePayload,
    'Stops asking a customer group for approval, and tells its contacts. Needs the responder role.',
  )
  maintenanceWithdrawApproval(
    @Input(() => MaintenanceWithdrawApprovalInput) input: MaintenanceWithdrawApprovalInput,
    @Ctx() context: Context,
  ): Promise<MaintenancePayload> {
    return changeMaintenance(
      (change, id) => withdrawApproval(context.services, change, id, input),
      input,
      context,
    );
  }
}
