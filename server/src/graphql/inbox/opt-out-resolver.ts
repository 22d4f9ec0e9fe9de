import { Ctx, Field, FieldResolver, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import { roleIn } from '../../access/actor.ts';
import { turnBackOn } from '../../audience/inbox/links.ts';
import { NotificationKind } from '../../generated/prisma/enums.ts';
import { groupBy } from '../../platform/group-by.ts';
import { Member } from '../access/member.ts';
import type { Context } from '../context.ts';
import { doc } from '../describe.ts';
import { projectGuard, requireActor } from '../guards.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, Project } from '../projects/project.ts';
import { requireMe } from './me.ts';

@ObjectType(
  doc("Mail from one project that was turned off by a link in it, whatever the member's preferences say."),
)
class MailOptOut {
  @Field(() => Project, doc('The project.'))
  project!: Project;

  @Field(() => [NotificationKind], doc('The kinds that it no longer mails.'))
  kinds!: NotificationKind[];
}

@InputType(doc('The project whose mail to turn back on.'))
class MailOptOutClearInput extends InProject {}

@Resolver(() => Member)
export class MailOptOutResolver {
  @FieldResolver(() => [MailOptOut], doc('What unsubscribe links have turned off. Only on `me`.'))
  async mailOptOuts(@Root() member: Member, @Ctx() context: Context): Promise<MailOptOut[]> {
    const rows = await context.services.db.mailOptOut.findMany({
      where: { memberId: requireMe(context, member) },
      include: { project: true },
      orderBy: [{ projectId: 'asc' }, { kind: 'asc' }],
    });
    const visible = rows.filter(({ projectId }) => roleIn(requireActor(context), projectId));
    return [...groupBy(visible, ({ projectId }) => projectId).values()].map((own) => ({
      project: own[0]!.project,
      kinds: own.map(({ kind }) => kind),
    }));
  }

  @PayloadMutation(() => Payload, 'Lets a project mail the signed-in member by their preferences again.')
  async mailOptOutClear(
    @Input(() => MailOptOutClearInput) input: MailOptOutClearInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    const project = await projectGuard.require(context, input.project, 'VIEWER');
    await turnBackOn(context.services, requireMe(context), project.id);
    return {};
  }
}
