import { Args, Ctx, Field, FieldResolver, ID, ObjectType, Resolver, Root } from 'type-graphql';
import { Hold } from '../../generated/prisma/enums.ts';
import type { Finding } from '../../monitoring/alarms/finding.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Severity } from '../enums.ts';
import { uuidId } from '../ids.ts';
import { Connection, type Page, PageArgs, paginate } from '../paging.ts';
import { Project } from '../projects/project.ts';

@ObjectType(doc("A monitor's or an alert group's failure that nobody has been told of yet."))
class HeldFailure {
  @Field(() => ID, doc('The same for every failure of one monitor or alert group.'))
  id!: string;

  @Field(() => String, doc('The title that its incident would get.'))
  title!: string;

  @Field(() => Severity, doc('The severity that its incident would get.'))
  severity!: Severity;

  @Field(() => String, optional("Its monitor's key. Null for an alert group."))
  monitorKey!: string | null;

  @Field(() => Hold, doc('Why it is waiting.'))
  hold!: Hold;

  @Field(() => Date, doc('When it began to wait.'))
  heldSince!: Date;

  @Field(() => Date, optional('When it will be told, if it lasts. Null while maintenance holds it.'))
  heldUntil!: Date | null;
}

@ObjectType(doc('A page of held failures.'))
class HeldFailureConnection extends Connection(HeldFailure) {}

@Resolver(() => Project)
export class HeldFailuresResolver {
  @FieldResolver(
    () => HeldFailureConnection,
    doc('The failures that a cooldown or maintenance is holding back.'),
  )
  heldFailures(
    @Root() project: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { services }: Context,
  ): Promise<Page<HeldFailure>> {
    return paginate(page, uuidId, async ({ id, ...rest }) => {
      const alarms = await services.db.alarm.findMany({
        where: { id, projectId: project.id, hold: { in: Object.values(Hold) } },
        include: { monitor: { select: { key: true } } },
        ...rest,
      });
      return alarms.map(({ id, finding, monitor, hold, heldSince, heldUntil }) => {
        const { title, severity } = finding as Finding;
        return {
          id,
          title,
          severity,
          monitorKey: monitor?.key ?? null,
          hold: hold!,
          heldSince: heldSince!,
          heldUntil,
        };
      });
    });
  }
}
