import { Ctx, Field, FieldResolver, ObjectType, Resolver, Root } from 'type-graphql';
import type { IncidentUpdate as IncidentUpdateRow } from '../../generated/prisma/client.ts';
import { openIncident, updateIncident } from '../../status/incidents.ts';
import { inOrder } from '../../status/layout.ts';
import type { Context } from '../context.ts';
import { Event, loadEvent } from '../delivery/event.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { loadMany } from '../loaders.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { IncidentOpenInput, IncidentUpdateInput } from './incident-inputs.ts';
import { AffectedComponent, Incident, incidentGuard, IncidentUpdate } from './incident.ts';

@ObjectType(doc('The result of opening or updating an incident.'))
class IncidentPayload extends Payload {
  @Field(() => Incident, optional('The incident as it now is.'))
  incident?: Incident;

  @Field(() => Event, optional('What people are told.'))
  event?: Event;
}

const loadUpdates = loadMany(
  ({ db }, ids: string[]) =>
    db.incidentUpdate.findMany({ where: { incidentId: { in: ids } }, orderBy: { number: 'desc' } }),
  (update) => update.incidentId,
);

const loadAffected = loadMany(
  ({ db }, ids: string[]) =>
    db.affectedComponent.findMany({
      where: { incidentId: { in: ids } },
      include: { component: true },
      orderBy: { component: inOrder },
    }),
  (affected) => affected.incidentId,
);

@Resolver(() => Incident)
export class IncidentResolver {
  @FieldResolver(() => [IncidentUpdate], doc('Its timeline, newest first.'))
  updates(@Root() incident: Incident, @Ctx() context: Context): Promise<IncidentUpdate[]> {
    return loadUpdates(context, incident.id);
  }

  @FieldResolver(
    () => [AffectedComponent],
    doc('Every component that it has affected. None means the whole project.'),
  )
  components(@Root() incident: Incident, @Ctx() context: Context): Promise<AffectedComponent[]> {
    return loadAffected(context, incident.id);
  }

  @PayloadMutation(
    () => IncidentPayload,
    'Opens an incident and tells its audience. Needs the responder role.',
  )
  async incidentOpen(
    @Input(() => IncidentOpenInput) input: IncidentOpenInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    return openIncident(
      context.services,
      await projectGuard.require(context, input.project, 'RESPONDER'),
      input,
    );
  }

  @PayloadMutation(
    () => IncidentPayload,
    'Updates, resolves or reopens an incident. Needs the responder role.',
  )
  async incidentUpdate(
    @Input(() => IncidentUpdateInput) input: IncidentUpdateInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    const incident = await incidentGuard.require(context, input.incident, 'RESPONDER');
    return updateIncident(context.services, incident, input);
  }
}

@Resolver(() => IncidentUpdate)
export class IncidentUpdateResolver {
  @FieldResolver(() => Event, optional('The event that told of it.'))
  event(@Root() update: IncidentUpdateRow, @Ctx() context: Context): Promise<Event | null> {
    return loadEvent(context, update.eventId);
  }
}
