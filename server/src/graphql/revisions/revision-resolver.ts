import { Ctx, Field, FieldResolver, ID, ObjectType, Resolver, Root } from 'type-graphql';
import { RevisedField, type Revision as Row } from '../../generated/prisma/client.ts';
import { Author } from '../author.ts';
import type { Context } from '../context.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { Event, loadEvent } from '../ledger/event.ts';
import { loadMany } from '../loaders.ts';
import { Maintenance } from '../maintenance/maintenance.ts';
import { Incident } from '../status/incident.ts';

describeEnum(RevisedField, 'RevisedField', 'What an edit changed.', {
  TITLE: 'The title.',
  BODY: 'The text of an update.',
  IMPACT: 'The expected impact of maintenance.',
  POSTMORTEM: 'The published postmortem.',
  STATUS: "The incident's status.",
  SEVERITY: "The incident's severity.",
  STARTED_AT: "The incident's start, in ISO 8601.",
  RESOLVED_AT: "The incident's end, in ISO 8601.",
  UPDATE_TIME: 'The time of an update, in ISO 8601.',
  COMPONENTS: "The incident's components, as a JSON list with `id`, `key`, `name` and `status`.",
  RETRACTION: 'An update was retracted, or without `updateId` the whole of it.',
});

@ObjectType(doc('One edit of what an incident or maintenance says. For the team only.'))
class Revision {
  @Field(() => ID, doc('Its id.'))
  id!: number;

  @Field(() => RevisedField, doc('What it changed.'))
  field!: RevisedField;

  @Field(() => ID, optional('The update whose text, status or time it changed.'))
  updateId!: string | null;

  @Field(() => String, doc('The old text, or the name of the old status or severity.'))
  before!: string;

  @Field(() => String, doc('The new one.'))
  after!: string;

  @Field(() => Author, doc('Who made it.'))
  madeBy!: unknown;

  @Field(() => Date, doc('When it was made.'))
  createdAt!: Date;
}

const loadRevisions = loadMany(
  ({ db }, ids: string[]) =>
    db.revision.findMany({ where: { threadId: { in: ids } }, orderBy: { id: 'desc' } }),
  (revision) => revision.threadId,
);

const everyEdit = doc('Every edit of what it says, newest first.');

@Resolver(() => Revision)
export class RevisionResolver {
  @FieldResolver(() => Event, optional('The correction that told of it. Null if none was sent.'))
  correction(@Root() revision: Row, @Ctx() context: Context): Promise<Event | null> {
    return loadEvent(context, revision.correctionId);
  }
}

@Resolver(() => Incident)
export class IncidentRevisionsResolver {
  @FieldResolver(() => [Revision], everyEdit)
  revisions(@Root() { id }: Incident, @Ctx() context: Context): Promise<Revision[]> {
    return loadRevisions(context, id);
  }
}

@Resolver(() => Maintenance)
export class MaintenanceRevisionsResolver {
  @FieldResolver(() => [Revision], everyEdit)
  revisions(@Root() { id }: Maintenance, @Ctx() context: Context): Promise<Revision[]> {
    return loadRevisions(context, id);
  }
}
