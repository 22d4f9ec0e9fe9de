import { Ctx, Field, FieldResolver, ID, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import type { Incident as IncidentRow } from '../../generated/prisma/client.ts';
import { changeProject } from '../../status/change.ts';
import { assignIncident } from '../../status/incidents/assign.ts';
import { commentOn } from '../../status/incidents/comments.ts';
import { addWatcher, removeWatcher } from '../../status/incidents/watchers.ts';
import { Member } from '../access/member.ts';
import { Author } from '../author.ts';
import type { Context } from '../context.ts';
import { doc, idempotency, optional } from '../describe.ts';
import { Event } from '../ledger/event.ts';
import { loadMany } from '../loaders.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { Incident, incidentGuard } from '../status/incident.ts';
import { IncidentInput } from '../status/incident-inputs.ts';
import { changeIncident, IncidentPayload } from '../status/incident-mutations.ts';
import { loadMember } from '../status/incident-resolver.ts';
import { requireMe } from './me.ts';

@ObjectType(doc('What someone on the team wrote on an incident. Subscribers and routes never get it.'))
class Comment {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('Markdown.'))
  body!: string;

  @Field(() => Member, optional('Who wrote it. Null for an API key.'))
  author!: Member | null;

  @Field(
    () => Author,
    optional('Who wrote it, be it a member or a key. Null where an earlier version did not record that.'),
  )
  madeBy?: unknown;

  @Field(() => Date, doc('When it was written.'))
  createdAt!: Date;
}

@InputType(doc('A new comment.'))
class IncidentCommentInput extends IncidentInput {
  @Field(
    () => String,
    doc("Markdown, up to 10,000 characters. `@` and a member's name or address mentions them."),
  )
  body!: string;

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;
}

@InputType(doc('Who is to handle an incident.'))
class IncidentAssignInput extends IncidentInput {
  @Field(() => ID, optional('The id of a responder or admin. Null leaves it to nobody.'))
  assignee?: string | null;
}

@InputType(doc('Whether to hear of all that happens to an incident.'))
class IncidentWatchInput extends IncidentInput {
  @Field(() => Boolean, doc('False stops watching.'))
  watching: boolean = true;
}

@ObjectType(doc('The result of commenting.'))
class CommentPayload extends Payload {
  @Field(() => Comment, optional('The new comment.'))
  comment?: Comment;

  @Field(() => Event, optional('What members are told.'))
  event?: Event;
}

const loadComments = loadMany(
  ({ db }, ids: string[]) =>
    db.comment.findMany({
      where: { incidentId: { in: ids } },
      include: { author: true },
      orderBy: { id: 'asc' },
    }),
  (comment) => comment.incidentId,
);

const loadWatchers = loadMany(
  ({ db }, ids: string[]) =>
    db.watcher.findMany({
      where: { incidentId: { in: ids }, member: { deactivatedAt: null } },
      include: { member: { include: { memberships: { where: { deactivatedAt: null } } } } },
      orderBy: { member: { name: 'asc' } },
    }),
  (watcher) => watcher.incidentId,
);

@Resolver(() => Incident)
export class DiscussionResolver {
  @FieldResolver(() => [Comment], doc("The team's comments, oldest first."))
  comments(@Root() incident: IncidentRow, @Ctx() context: Context): Promise<Comment[]> {
    return loadComments(context, incident.id);
  }

  @FieldResolver(() => Member, optional('Who handles it.'))
  assignee(@Root() incident: IncidentRow, @Ctx() context: Context): Promise<Member | null> {
    return loadMember(context, incident.assigneeId);
  }

  @FieldResolver(() => [Member], doc('The members who watch it, by name.'))
  async watchers(@Root() { id, projectId }: IncidentRow, @Ctx() context: Context): Promise<Member[]> {
    return (await loadWatchers(context, id))
      .map(({ member }) => member)
      .filter(({ owner, memberships }) => owner || memberships.some((one) => one.projectId === projectId));
  }

  @PayloadMutation(() => CommentPayload, 'Adds an internal comment. Needs the responder role.')
  async incidentComment(
    @Input(() => IncidentCommentInput) input: IncidentCommentInput,
    @Ctx() context: Context,
  ): Promise<CommentPayload> {
    const { services, actor } = context;
    const { id, projectId } = await incidentGuard.require(context, input.incident, 'RESPONDER');
    const { comment, event } = await changeProject(
      services,
      projectId,
      (change) => commentOn(change, id, input),
      actor,
    );
    return { comment: { ...comment, author: actor?.member ?? null }, event };
  }

  @PayloadMutation(() => IncidentPayload, 'Gives an incident to a member. Needs the responder role.')
  incidentAssign(
    @Input(() => IncidentAssignInput) input: IncidentAssignInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    return changeIncident(context, input, async (change, id) => {
      const result = await assignIncident(change, id, input.assignee ?? null);
      const assignee = await change.tx.member.findFirst({ where: { assigned: { some: { id } } } });
      context.details?.push({ field: 'assignee', value: JSON.stringify(assignee?.name ?? null) });
      return result;
    });
  }

  @PayloadMutation(() => IncidentPayload, 'Makes the member who is signed in watch an incident, or stop.')
  async incidentWatch(
    @Input(() => IncidentWatchInput) input: IncidentWatchInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    const incident = await incidentGuard.require(context, input.incident, 'VIEWER');
    const memberId = requireMe(context);
    const act = input.watching ? addWatcher : removeWatcher;
    await changeProject(context.services, incident.projectId, (change) => act(change, incident.id, memberId));
    return { incident };
  }
}
