import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { storedAuthor } from '../../access/author.ts';
import type {
  Incident as IncidentRow,
  IncidentUpdate as IncidentUpdateRow,
  Prisma,
} from '../../generated/prisma/client.ts';
import { promiseOf } from '../../status/incidents/promises.ts';
import { inOrder } from '../../status/layout.ts';
import { Author } from '../author.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Event, loadEvent } from '../ledger/event.ts';
import { loadMany, loadOne } from '../loaders.ts';
import { AffectedComponent, Incident, IncidentUpdate } from './incident.ts';

const loadUpdates = loadMany(
  ({ db }, ids: string[]) =>
    db.incidentUpdate.findMany({ where: { incidentId: { in: ids } }, orderBy: { number: 'desc' } }),
  (update) => update.incidentId,
);

const loadOpening = loadOne(
  ({ db }, ids: string[]) => db.incidentUpdate.findMany({ where: { incidentId: { in: ids }, number: 1 } }),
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

export const loadMember = loadOne(
  ({ db }, ids: string[]) => db.member.findMany({ where: { id: { in: ids } } }),
  (member) => member.id,
);

/** A member goes by their present name, and anyone else by the recorded one. */
async function nameOf(
  context: Context,
  memberId: string | null,
  recorded: Prisma.JsonValue,
): Promise<string | null> {
  return (await loadMember(context, memberId))?.name ?? storedAuthor(recorded)?.actorName ?? null;
}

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

  @FieldResolver(() => Author, optional('Who opened it. Null where an earlier version did not record that.'))
  async madeBy(@Root() incident: Incident, @Ctx() context: Context): Promise<Author | null> {
    return storedAuthor((await loadOpening(context, incident.id))?.madeBy ?? null);
  }

  @FieldResolver(
    () => Date,
    optional(
      'The time that its latest public update promised for the next, even if that has passed. Null once it is over.',
    ),
  )
  async nextUpdateBy(@Root() incident: IncidentRow, @Ctx() context: Context): Promise<Date | null> {
    const updates = await loadUpdates(context, incident.id);
    return promiseOf(
      incident,
      updates.find(({ internal, retractedAt }) => !internal && !retractedAt),
    );
  }

  @FieldResolver(
    () => String,
    optional('The name of the member, key or person in PagerDuty that took it on.'),
  )
  acknowledgedBy(@Root() incident: IncidentRow, @Ctx() context: Context): Promise<string | null> {
    return nameOf(context, incident.acknowledgedById, incident.acknowledger);
  }

  @FieldResolver(
    () => Event,
    optional('The first event that subscribers were told. Null if there has been none.'),
  )
  announcement(@Root() incident: IncidentRow, @Ctx() context: Context): Promise<Event | null> {
    return loadEvent(context, incident.announcementId);
  }
}

@Resolver(() => IncidentUpdate)
export class IncidentUpdateResolver {
  @FieldResolver(
    () => String,
    optional('The name of the member, key, monitor or alert source that wrote it.'),
  )
  author(@Root() update: IncidentUpdateRow, @Ctx() context: Context): Promise<string | null> {
    return nameOf(context, update.authorId, update.madeBy);
  }

  @FieldResolver(() => Event, optional('The event that told of it. Of two, the one for subscribers.'))
  event(@Root() update: IncidentUpdateRow, @Ctx() context: Context): Promise<Event | null> {
    return loadEvent(context, update.eventIds.at(-1) ?? null);
  }
}
