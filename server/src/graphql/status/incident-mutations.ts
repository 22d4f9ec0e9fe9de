import { Ctx, Field, ObjectType, Resolver } from 'type-graphql';
import type { Role } from '../../generated/prisma/enums.ts';
import { type Change, changeProject } from '../../status/change.ts';
import { acknowledgeIncident } from '../../status/incidents/acknowledge.ts';
import { editIncident, editUpdate } from '../../status/incidents/corrections.ts';
import { openIncident } from '../../status/incidents/open.ts';
import { publishPostmortem } from '../../status/incidents/postmortem.ts';
import type { IncidentResult } from '../../status/incidents/publishing.ts';
import { publishIncident, releaseIncident } from '../../status/incidents/release.ts';
import { updateIncident } from '../../status/incidents/update.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { Event } from '../ledger/event.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { ProposablePayload } from '../proposable.ts';
import { Incident, incidentGuard, incidentUpdateGuard } from './incident.ts';
import {
  IncidentEditInput,
  IncidentInput,
  IncidentOpenInput,
  IncidentPostmortemInput,
  IncidentPublishInput,
  IncidentUpdateEditInput,
  IncidentUpdateInput,
} from './incident-inputs.ts';

@ObjectType(doc('The result of a change to an incident.'))
export class IncidentPayload extends ProposablePayload {
  @Field(() => Incident, optional('The incident as it now is.'))
  incident?: Incident;

  @Field(() => Event, optional('What people are told: the last of `events`. Null if nobody is.'))
  event?: Event;

  @Field(
    () => [Event],
    doc(
      "As a rule, one at most. When an incident goes public, or a held one escalates, the team's comes before the subscribers' opening. A correction has one for each wording that it replaces.",
    ),
  )
  events?: Event[] = [];
}

export async function report(
  { services, actor }: Context,
  projectId: string,
  work: (change: Change) => Promise<IncidentResult>,
): Promise<IncidentPayload> {
  const result = await changeProject(services, projectId, work, actor);
  return { ...result, event: result.events.at(-1) };
}

export async function changeIncident(
  context: Context,
  input: IncidentInput,
  action: (change: Change, id: string, input: unknown) => Promise<IncidentResult>,
  role: Role = 'RESPONDER',
): Promise<IncidentPayload> {
  const { id, projectId } = await incidentGuard.require(context, input.incident, role);
  return report(context, projectId, (change) => action(change, id, input));
}

export async function changeUpdate(
  context: Context,
  input: { update: string },
  action: (change: Change, id: string, input: unknown) => Promise<IncidentResult>,
  role: Role = 'RESPONDER',
): Promise<IncidentPayload> {
  const { id, projectId } = await incidentUpdateGuard.require(context, input.update, role);
  return report(context, projectId, (change) => action(change, id, input));
}

@Resolver()
export class IncidentMutations {
  @PayloadMutation(
    () => IncidentPayload,
    'Opens an incident and tells its audience. Needs the responder role.',
  )
  async incidentOpen(
    @Input(() => IncidentOpenInput) input: IncidentOpenInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    const { id } = await projectGuard.require(context, input.project, 'RESPONDER');
    return report(context, id, (change) => openIncident(change, input));
  }

  @PayloadMutation(
    () => IncidentPayload,
    'Updates, resolves or reopens an incident. Needs the responder role.',
  )
  incidentUpdate(
    @Input(() => IncidentUpdateInput) input: IncidentUpdateInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    return changeIncident(context, input, updateIncident);
  }

  @PayloadMutation(
    () => IncidentPayload,
    'Tells the team that someone has taken an incident on. Needs the responder role.',
  )
  incidentAcknowledge(
    @Input(() => IncidentInput) input: IncidentInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    return changeIncident(context, input, acknowledgeIncident);
  }

  @PayloadMutation(
    () => IncidentPayload,
    'Tells subscribers of a held incident without waiting longer. Needs the responder role.',
  )
  incidentSendNow(
    @Input(() => IncidentInput) input: IncidentInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    return changeIncident(context, input, releaseIncident);
  }

  @PayloadMutation(
    () => IncidentPayload,
    'Makes an internal incident public, for good. It opens for subscribers, and pages nobody again. Needs the responder role.',
  )
  incidentPublish(
    @Input(() => IncidentPublishInput) input: IncidentPublishInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    return changeIncident(context, input, publishIncident);
  }

  @PayloadMutation(
    () => IncidentPayload,
    "Publishes or replaces a resolved incident's postmortem. Needs the responder role.",
  )
  incidentPublishPostmortem(
    @Input(() => IncidentPostmortemInput) input: IncidentPostmortemInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    return changeIncident(context, input, publishPostmortem);
  }

  @PayloadMutation(
    () => IncidentPayload,
    "Corrects an incident's title, status, severity or details. Only `sendCorrection` tells anyone. Needs the responder role.",
  )
  incidentEdit(
    @Input(() => IncidentEditInput) input: IncidentEditInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    return changeIncident(context, input, editIncident);
  }

  @PayloadMutation(
    () => IncidentPayload,
    "Corrects an update's text. Only `sendCorrection` tells anyone. Needs the responder role.",
  )
  incidentEditUpdate(
    @Input(() => IncidentUpdateEditInput) input: IncidentUpdateEditInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    return changeUpdate(context, input, editUpdate);
  }
}
