import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { IncidentUpdate as UpdateRow } from '../../generated/prisma/client.ts';
import { restoreIncident, retractIncident } from '../../retraction/incident.ts';
import { restoreMaintenance, retractMaintenance } from '../../retraction/maintenance.ts';
import { retractionsAmong } from '../../retraction/messages.ts';
import { restoreUpdate, retractUpdate } from '../../retraction/update.ts';
import type { Context } from '../context.ts';
import { optional } from '../describe.ts';
import { Event } from '../ledger/event.ts';
import { loadMany } from '../loaders.ts';
import { changeMaintenance, MaintenancePayload } from '../maintenance/change-resolver.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { Incident, IncidentUpdate } from '../status/incident.ts';
import { changeIncident, changeUpdate, IncidentPayload } from '../status/incident-mutations.ts';
import {
  IncidentRestoreInput,
  IncidentRestoreUpdateInput,
  IncidentRetractInput,
  IncidentRetractUpdateInput,
  MaintenanceRestoreInput,
  MaintenanceRetractInput,
} from './inputs.ts';

@Resolver()
export class RetractionResolver {
  @PayloadMutation(
    () => IncidentPayload,
    'Takes an incident off the page and out of uptime, stops its unsent messages, and tells those who got one. Needs the responder role.',
  )
  incidentRetract(
    @Input(() => IncidentRetractInput) input: IncidentRetractInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    return changeIncident(context, input, retractIncident);
  }

  @PayloadMutation(() => IncidentPayload, 'Puts a retracted incident back. Needs the admin role.')
  incidentRestore(
    @Input(() => IncidentRestoreInput) input: IncidentRestoreInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    return changeIncident(context, input, restoreIncident, 'ADMIN');
  }

  @PayloadMutation(
    () => IncidentPayload,
    'Retracts one update, and with the latest also what it changed. Needs the responder role.',
  )
  incidentRetractUpdate(
    @Input(() => IncidentRetractUpdateInput) input: IncidentRetractUpdateInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    return changeUpdate(context, input, retractUpdate);
  }

  @PayloadMutation(() => IncidentPayload, 'Puts a retracted update back. Needs the admin role.')
  incidentRestoreUpdate(
    @Input(() => IncidentRestoreUpdateInput) input: IncidentRestoreUpdateInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    return changeUpdate(context, input, restoreUpdate, 'ADMIN');
  }

  @PayloadMutation(
    () => MaintenancePayload,
    'Takes maintenance off the page, stops its unsent messages, and tells those who got one. Needs the responder role.',
  )
  maintenanceRetract(
    @Input(() => MaintenanceRetractInput) input: MaintenanceRetractInput,
    @Ctx() context: Context,
  ): Promise<MaintenancePayload> {
    return changeMaintenance(retractMaintenance, input, context);
  }

  @PayloadMutation(() => MaintenancePayload, 'Puts retracted maintenance back. Needs the admin role.')
  maintenanceRestore(
    @Input(() => MaintenanceRestoreInput) input: MaintenanceRestoreInput,
    @Ctx() context: Context,
  ): Promise<MaintenancePayload> {
    return changeMaintenance(restoreMaintenance, input, context, 'ADMIN');
  }
}

const loadRetractions = loadMany(
  ({ db }, ids: string[]) =>
    db.event.findMany({
      where: { threadId: { in: ids }, type: { in: ['incident.retracted', 'incident.update_retracted'] } },
      orderBy: { sequence: 'asc' },
    }),
  (event) => event.threadId,
);

async function retractionOf(
  context: Context,
  incidentId: string,
  updateId: string | null,
): Promise<Event | null> {
  return retractionsAmong(await loadRetractions(context, incidentId), updateId).at(-1) ?? null;
}

const itsRetraction = optional('While it is retracted: the event that told of that, if any.');

@Resolver(() => Incident)
export class IncidentRetractionResolver {
  @FieldResolver(() => Event, itsRetraction)
  async retraction(@Root() { id, retractedAt }: Incident, @Ctx() context: Context): Promise<Event | null> {
    return retractedAt && retractionOf(context, id, null);
  }
}

@Resolver(() => IncidentUpdate)
export class UpdateRetractionResolver {
  @FieldResolver(() => Event, itsRetraction)
  async retraction(
    @Root() { id, incidentId, retractedAt }: UpdateRow,
    @Ctx() context: Context,
  ): Promise<Event | null> {
    return retractedAt && retractionOf(context, incidentId, id);
  }
}
