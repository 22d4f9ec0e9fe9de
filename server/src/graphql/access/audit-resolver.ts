import { Args, Ctx, Field, FieldResolver, ID, ObjectType, Resolver, Root } from 'type-graphql';
import type { AuditEntry as AuditRow } from '../../generated/prisma/client.ts';
import { ActorKind } from '../author.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { requireRole } from '../guards.ts';
import { bigintId } from '../ids.ts';
import { Connection, type Page, PageArgs, paginate } from '../paging.ts';
import { Project } from '../projects/project.ts';

@ObjectType(doc('A field that was given for a change.'))
class AuditDetail {
  @Field(() => String, doc('Its path in the input, such as `webhook.url`.'))
  field!: string;

  @Field(
    () => String,
    optional('As JSON, cut after 500 characters. Null for text that may be secret or personal.'),
  )
  value!: string | null;
}

@ObjectType(doc('One change to a project.'))
class AuditEntry {
  @Field(() => Date, doc('When it was made.'))
  at!: Date;

  @Field(() => ActorKind, doc('What made it.'))
  actorKind!: ActorKind;

  @Field(() => ID, optional('The id of the member or service account.'))
  actorId!: string | null;

  @Field(() => String, doc('Their name at the time.'))
  actorName!: string;

  @Field(() => String, doc('What was done: as a rule the name of a mutation, such as `routeUpdate`.'))
  action!: string;

  @Field(() => String, optional('The name or id of what was changed, where the details do not give it.'))
  subject!: string | null;

  @Field(() => [AuditDetail], doc('The fields that were given.'))
  details!: AuditDetail[];
}

@ObjectType(doc('A page of the audit log.'))
class AuditEntryConnection extends Connection(AuditEntry) {}

@Resolver(() => AuditEntry)
export class AuditEntryResolver {
  @FieldResolver(() => ID, doc('Its id.'))
  id(@Root() entry: AuditRow): string {
    return String(entry.id);
  }
}

@Resolver(() => Project)
export class AuditResolver {
  @FieldResolver(() => AuditEntryConnection, doc('Who changed what, newest first. Needs the admin role.'))
  auditLog(
    @Root() project: Project,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() context: Context,
  ): Promise<Page<AuditRow>> {
    requireRole(context, project.id, 'ADMIN');
    return paginate(args, bigintId, ({ id, ...page }) =>
      context.services.db.auditEntry.findMany({ where: { projectId: project.id, id }, ...page }),
    );
  }
}
