import { Ctx, Field, ObjectType, Resolver } from 'type-graphql';
import type { Role } from '../../generated/prisma/enums.ts';
import { type Change, changeProject } from '../../status/change.ts';
import {
  cancelMaintenance,
  completeMaintenance,
  startMaintenance,
} from '../../status/maintenance/by-hand.ts';
import { editMaintenance, editMaintenanceUpdate } from '../../status/maintenance/corrections.ts';
import { duplicateMaintenance } from '../../status/maintenance/duplicate.ts';
import type { MaintenanceResult } from '../../status/maintenance/publishing.ts';
import { scheduleMaintenance } from '../../status/maintenance/schedule.ts';
import { updateMaintenance } from '../../status/maintenance/update.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { Event } from '../ledger/event.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { ProposablePayload } from '../proposable.ts';
import {
  MaintenanceDuplicateInput,
  MaintenanceEditInput,
  MaintenanceEditUpdateInput,
  MaintenanceScheduleInput,
  MaintenanceStepInput,
  MaintenanceUpdateInput,
} from './inputs.ts';
import { Maintenance, maintenanceGuard, maintenanceUpdateGuard } from './maintenance.ts';

@ObjectType(doc('The result of a change to maintenance.'))
export class MaintenancePayload extends ProposablePayload {
  @Field(() => Maintenance, optional('The maintenance as it now is.'))
  maintenance?: Maintenance;

  @Field(() => Event, optional('What people are told, if anything.'))
  event?: Event | null;
}

type Step = (change: Change, id: string, input: unknown) => Promise<MaintenanceResult>;

export async function changeMaintenance(
  step: Step,
  input: { maintenance: string },
  context: Context,
  role: Role = 'RESPONDER',
): Promise<MaintenancePayload> {
  const { id, projectId } = await maintenanceGuard.require(context, input.maintenance, role);
  return changeProject(context.services, projectId, (change) => step(change, id, input), context.actor);
}

@Resolver()
export class MaintenanceChangeResolver {
  @PayloadMutation(
    () => MaintenancePayload,
    'Schedules and announces maintenance, or records some from the past. Needs the responder role.',
  )
  async maintenanceSchedule(
    @Input(() => MaintenanceScheduleInput) input: MaintenanceScheduleInput,
    @Ctx() context: Context,
  ): Promise<MaintenancePayload> {
    const { id } = await projectGuard.require(context, input.project, 'RESPONDER');
    return changeProject(context.services, id, (change) => scheduleMaintenance(change, input), context.actor);
  }

  @PayloadMutation(
    () => MaintenancePayload,
    'Schedules and announces a copy of maintenance, for another time. Needs the responder role.',
  )
  maintenanceDuplicate(
    @Input(() => MaintenanceDuplicateInput) input: MaintenanceDuplicateInput,
    @Ctx() context: Context,
  ): Promise<MaintenancePayload> {
    return changeMaintenance(duplicateMaintenance, input, context);
  }

  @PayloadMutation(
    () => MaintenancePayload,
    'Reschedules, changes or posts an update on maintenance that is not over. Needs the responder role.',
  )
  maintenanceUpdate(
    @Input(() => MaintenanceUpdateInput) input: MaintenanceUpdateInput,
    @Ctx() context: Context,
  ): Promise<MaintenancePayload> {
    return changeMaintenance(updateMaintenance, input, context);
  }

  @PayloadMutation(
    () => MaintenancePayload,
    "Corrects a maintenance's title or expected impact, even once it is over. Needs the responder role.",
  )
  maintenanceEdit(
    @Input(() => MaintenanceEditInput) input: MaintenanceEditInput,
    @Ctx() context: Context,
  ): Promise<MaintenancePayload> {
    return changeMaintenance(editMaintenance, input, context);
  }

  @PayloadMutation(
    () => MaintenancePayload,
    "Corrects the text of an entry on a maintenance's timeline. Needs the responder role.",
  )
  async maintenanceEditUpdate(
    @Input(() => MaintenanceEditUpdateInput) input: MaintenanceEditUpdateInput,
    @Ctx() context: Context,
  ): Promise<MaintenancePayload> {
    const { id, projectId } = await maintenanceUpdateGuard.require(
      context,
      input.maintenanceUpdate,
      'RESPONDER',
    );
    return changeProject(
      context.services,
      projectId,
      (change) => editMaintenanceUpdate(change, id, input),
      context.actor,
    );
  }

  @PayloadMutation(
    () => MaintenancePayload,
    'Starts maintenance ahead of its time. Needs the responder role.',
  )
  maintenanceStart(
    @Input(() => MaintenanceStepInput) input: MaintenanceStepInput,
    @Ctx() context: Context,
  ): Promise<MaintenancePayload> {
    return changeMaintenance(startMaintenance, input, context);
  }

  @PayloadMutation(() => MaintenancePayload, 'Completes running maintenance now. Needs the responder role.')
  maintenanceComplete(
    @Input(() => MaintenanceStepInput) input: MaintenanceStepInput,
    @Ctx() context: Context,
  ): Promise<MaintenancePayload> {
    return changeMaintenance(completeMaintenance, input, context);
  }

  @PayloadMutation(
    () => MaintenancePayload,
    'Calls maintenance off, and tells those who heard of it. Needs the responder role.',
  )
  maintenanceCancel(
    @Input(() => MaintenanceStepInput) input: MaintenanceStepInput,
    @Ctx() context: Context,
  ): Promise<MaintenancePayload> {
    return changeMaintenance(cancelMaintenance, input, context);
  }
}
