import type { GraphQLResolveInfo, GraphQLSchema } from 'graphql';
import { type ClassType, Ctx, Field, Info, InputType, ObjectType, Query, Resolver } from 'type-graphql';
import type { Role } from '../../generated/prisma/client.ts';
import type { Work } from '../../insight/preview/dry-run.ts';
import { previewChange, type Subject } from '../../insight/preview/preview.ts';
import { inputError } from '../../platform/input.ts';
import { restoreIncident, retractIncident } from '../../retraction/incident.ts';
import { restoreMaintenance, retractMaintenance } from '../../retraction/maintenance.ts';
import { restoreUpdate, retractUpdate } from '../../retraction/update.ts';
import type { Change } from '../../status/change.ts';
import { editComponent } from '../../status/components.ts';
import { editIncident, editUpdate } from '../../status/incidents/corrections.ts';
import { openIncident } from '../../status/incidents/open.ts';
import { publishPostmortem } from '../../status/incidents/postmortem.ts';
import { publishIncident } from '../../status/incidents/release.ts';
import { updateIncident } from '../../status/incidents/update.ts';
import {
  cancelMaintenance,
  completeMaintenance,
  startMaintenance,
} from '../../status/maintenance/by-hand.ts';
import { editMaintenance, editMaintenanceUpdate } from '../../status/maintenance/corrections.ts';
import { duplicateMaintenance } from '../../status/maintenance/duplicate.ts';
import { scheduleMaintenance } from '../../status/maintenance/schedule.ts';
import { updateMaintenance } from '../../status/maintenance/update.ts';
import { moveWindow, skipWindow, unskipWindow } from '../../status/series/exceptions.ts';
import { createSeries, endSeries, updateSeries } from '../../status/series/manage.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { type Guard, projectGuard } from '../guards.ts';
import {
  MaintenanceDuplicateInput,
  MaintenanceEditInput,
  MaintenanceEditUpdateInput,
  MaintenanceScheduleInput,
  MaintenanceStepInput,
  MaintenanceUpdateInput,
} from '../maintenance/inputs.ts';
import { maintenanceGuard, maintenanceUpdateGuard } from '../maintenance/maintenance.ts';
import { seriesGuard } from '../maintenance/series.ts';
import {
  MaintenanceSeriesCreateInput,
  MaintenanceSeriesEndInput,
  MaintenanceSeriesMoveInput,
  MaintenanceSeriesSkipInput,
  MaintenanceSeriesUnskipInput,
  MaintenanceSeriesUpdateInput,
} from '../maintenance/series-inputs.ts';
import { Input, Payload, withUserErrors } from '../payload.ts';
import { prepareProposal, ProposalPreviewInput } from '../proposals/preview.ts';
import {
  IncidentRestoreInput,
  IncidentRestoreUpdateInput,
  IncidentRetractInput,
  IncidentRetractUpdateInput,
  MaintenanceRestoreInput,
  MaintenanceRetractInput,
} from '../retraction/inputs.ts';
import { ComponentUpdateInput } from '../status/component-resolver.ts';
import { incidentGuard, incidentUpdateGuard } from '../status/incident.ts';
import {
  IncidentEditInput,
  IncidentOpenInput,
  IncidentPostmortemInput,
  IncidentPublishInput,
  IncidentUpdateEditInput,
  IncidentUpdateInput,
} from '../status/incident-inputs.ts';
import { Forecast } from './forecast.ts';

type Given = Record<string, string>;
type Prepare = (context: Context, input: Given, schema: GraphQLSchema) => Promise<Subject & { work: Work }>;

function beginning(
  action: (change: Change, input: unknown) => ReturnType<Work>,
  role: Role = 'RESPONDER',
): Prepare {
  return async (context, input) => {
    const { id } = await projectGuard.require(context, input.project!, role);
    return { projectId: id, work: (change) => action(change, input) };
  };
}

function continuing(field: string, threads: Guard<{ id: string; threadId?: string; projectId: string }>) {
  return (action: (change: Change, id: string, input: unknown) => ReturnType<Work>): Prepare =>
    async (context, input) => {
      const { id, threadId = id, projectId } = await threads.require(context, input[field]!, 'RESPONDER');
      return { projectId, threadId, work: (change) => action(change, id, input) };
    };
}

const onIncident = continuing('incident', incidentGuard);
const onUpdate = continuing('update', incidentUpdateGuard);
const onMaintenance = continuing('maintenance', maintenanceGuard);
const onSeries = continuing('series', seriesGuard);

/** The mutations that can be previewed, by name. */
const mutations: Record<string, [input: ClassType, prepare: Prepare]> = {
  incidentOpen: [IncidentOpenInput, beginning(openIncident)],
  incidentUpdate: [IncidentUpdateInput, onIncident(updateIncident)],
  incidentPublish: [IncidentPublishInput, onIncident(publishIncident)],
  incidentPublishPostmortem: [IncidentPostmortemInput, onIncident(publishPostmortem)],
  incidentEdit: [IncidentEditInput, onIncident(editIncident)],
  incidentEditUpdate: [IncidentUpdateEditInput, onUpdate(editUpdate)],
  maintenanceEdit: [MaintenanceEditInput, onMaintenance(editMaintenance)],
  maintenanceEditUpdate: [
    MaintenanceEditUpdateInput,
    continuing('maintenanceUpdate', maintenanceUpdateGuard)(editMaintenanceUpdate),
  ],
  incidentRetract: [IncidentRetractInput, onIncident(retractIncident)],
  incidentRestore: [IncidentRestoreInput, onIncident(restoreIncident)],
  incidentRetractUpdate: [IncidentRetractUpdateInput, onUpdate(retractUpdate)],
  incidentRestoreUpdate: [IncidentRestoreUpdateInput, onUpdate(restoreUpdate)],
  maintenanceRetract: [MaintenanceRetractInput, onMaintenance(retractMaintenance)],
  maintenanceRestore: [MaintenanceRestoreInput, onMaintenance(restoreMaintenance)],
  maintenanceSchedule: [MaintenanceScheduleInput, beginning(scheduleMaintenance)],
  maintenanceUpdate: [MaintenanceUpdateInput, onMaintenance(updateMaintenance)],
  maintenanceStart: [MaintenanceStepInput, onMaintenance(startMaintenance)],
  maintenanceComplete: [MaintenanceStepInput, onMaintenance(completeMaintenance)],
  maintenanceCancel: [MaintenanceStepInput, onMaintenance(cancelMaintenance)],
  maintenanceDuplicate: [MaintenanceDuplicateInput, onMaintenance(duplicateMaintenance)],
  maintenanceSeriesCreate: [MaintenanceSeriesCreateInput, beginning(createSeries)],
  maintenanceSeriesUpdate: [MaintenanceSeriesUpdateInput, onSeries(updateSeries)],
  maintenanceSeriesEnd: [MaintenanceSeriesEndInput, onSeries(endSeries)],
  maintenanceSeriesSkip: [MaintenanceSeriesSkipInput, onSeries(skipWindow)],
  maintenanceSeriesUnskip: [MaintenanceSeriesUnskipInput, onSeries(unskipWindow)],
  maintenanceSeriesMove: [MaintenanceSeriesMoveInput, onSeries(moveWindow)],
  componentUpdate: [ComponentUpdateInput, beginning(editComponent, 'ADMIN')],
  proposalApprove: [
    ProposalPreviewInput,
    (context, input, schema) => prepareProposal(context, { ...input, proposal: input.proposal! }, schema),
  ],
};

@InputType(doc('Exactly one mutation, with the input that it would be given.'))
class AudiencePreviewInput {
  [mutation: string]: Given | null;
}

for (const [name, [input]] of Object.entries(mutations))
  Field(() => input, optional(`The input of \`${name}\`.`))(AudiencePreviewInput.prototype, name);

@ObjectType(doc('Who would be told of a change, or the errors with which it would be refused.'))
class AudiencePreview extends Payload {
  @Field(() => [Forecast], doc('The events that it would cause, in order. Empty if nobody would be told.'))
  events!: Forecast[];
}

@Resolver()
export class AudiencePreviewResolver {
  // It takes turns with real changes, so a request has room for only one.
  @Query(() => AudiencePreview, {
    ...doc('Who would be told of a change, and what. Nothing is stored or sent. Needs the responder role.'),
    complexity: 50_000,
  })
  audiencePreview(
    @Input(() => AudiencePreviewInput) input: AudiencePreviewInput,
    @Ctx() context: Context,
    @Info() { schema }: GraphQLResolveInfo,
  ): Promise<AudiencePreview> {
    return withUserErrors({ events: [] }, async () => ({ events: await forecasts(context, input, schema) }));
  }
}

async function forecasts(
  context: Context,
  input: AudiencePreviewInput,
  schema: GraphQLSchema,
): Promise<Forecast[]> {
  const [name, ...others] = Object.keys(mutations).filter((each) => input[each]);
  if (!name || others.length > 0)
    throw inputError('INVALID', null, 'Give the input of exactly one mutation.');
  const [, prepare] = mutations[name]!;
  const { work, ...subject } = await prepare(context, input[name]!, schema);
  const events = await previewChange(context.services, subject, context.actor, work);
  return events.map(({ event: { type, rehearsal }, destinations, ...forecast }) => ({
    ...forecast,
    type,
    rehearsal,
    destinations: destinations.map((verdict) => ({ ...verdict, told: verdict.gets !== null })),
  }));
}
