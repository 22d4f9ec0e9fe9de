import { Ctx, Field, FieldResolver, Float, InputType, Int, ObjectType, Resolver, Root } from 'type-graphql';
import type { Component as ComponentRow, ComponentGroup as GroupRow } from '../../generated/prisma/client.ts';
import { changeProject } from '../../status/change.ts';
import { setUptimeTarget } from '../../status/reports/targets.ts';
import { recentUptime } from '../../status/uptime/recent.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { ComponentStatus } from '../enums.ts';
import { projectGuard } from '../guards.ts';
import { loadOne } from '../loaders.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, Project } from '../projects/project.ts';
import { Component, ComponentGroup } from '../status/component.ts';

@ObjectType()
abstract class Uptime {
  @Field(() => Float, optional('A percentage, rounded down to four decimals. Null if it did not exist then.'))
  uptime!: number | null;

  @Field(() => Int, doc('The time in partial or major outage.'))
  downSeconds!: number;

  @Field(() => ComponentStatus, optional('The worst status that it had.'))
  status!: ComponentStatus | null;
}

@ObjectType(doc('One day of a component, a group or a project.'))
class UptimeDay extends Uptime {
  @Field(() => String, doc("As `2027-03-06`, in the project's time zone."))
  date!: string;
}

@ObjectType(doc('The last 90 days. A group or a project is down while any of its components is.'))
class RecentUptime extends Uptime {
  @Field(() => [UptimeDay], doc('Oldest first, and today last.'))
  days!: UptimeDay[];

  @Field(() => Int, doc('On how many of the days it existed. `uptime` speaks of these alone.'))
  daysCovered!: number;
}

@InputType(doc('A component, and the uptime that it should have.'))
class UptimeTargetSetInput extends InProject {
  @Field(() => String, doc("The component's key."))
  component!: string;

  @Field(() => Float, optional('A percentage such as 99.9. Null removes it.'))
  target?: number | null;
}

@ObjectType(doc('The result of setting an uptime target.'))
class UptimeTargetPayload extends Payload {
  @Field(() => Component, optional('The component.'))
  component?: Component;
}

const loadTarget = loadOne(
  ({ db }, ids: string[]) => db.uptimeTarget.findMany({ where: { componentId: { in: ids } } }),
  (target) => target.componentId,
);

const loadRecent = loadOne(
  async (services, ids: string[]) => {
    const projects = await services.db.project.findMany({ where: { id: { in: ids } } });
    return Promise.all(
      projects.map(async (project) => ({
        id: project.id,
        byId: await recentUptime(services, project),
      })),
    );
  },
  ({ id }) => id,
);

async function recentUptimeOf(context: Context, projectId: string, id: string): Promise<RecentUptime | null> {
  return (await loadRecent(context, projectId))?.byId.get(id) ?? null;
}

@Resolver(() => Project)
export class ProjectUptimeResolver {
  @FieldResolver(() => RecentUptime, optional('The last 90 days of all its components together.'))
  recentUptime(@Root() { id }: Project, @Ctx() context: Context): Promise<RecentUptime | null> {
    return recentUptimeOf(context, id, id);
  }
}

@Resolver(() => ComponentGroup)
export class GroupUptimeResolver {
  @FieldResolver(() => RecentUptime, optional('The last 90 days of its components together.'))
  recentUptime(@Root() { id, projectId }: GroupRow, @Ctx() context: Context): Promise<RecentUptime | null> {
    return recentUptimeOf(context, projectId, id);
  }
}

@Resolver(() => Component)
export class UptimeResolver {
  @FieldResolver(() => Float, optional('The percentage of uptime that reports hold it against.'))
  async uptimeTarget(@Root() { id }: Component, @Ctx() context: Context): Promise<number | null> {
    return (await loadTarget(context, id))?.percent ?? null;
  }

  @FieldResolver(() => RecentUptime, optional('Its last 90 days.'))
  recentUptime(
    @Root() { id, projectId }: ComponentRow,
    @Ctx() context: Context,
  ): Promise<RecentUptime | null> {
    return recentUptimeOf(context, projectId, id);
  }

  @PayloadMutation(
    () => UptimeTargetPayload,
    "Sets or removes a component's uptime target. Needs the admin role.",
  )
  async uptimeTargetSet(
    @Input(() => UptimeTargetSetInput) input: UptimeTargetSetInput,
    @Ctx() context: Context,
  ): Promise<UptimeTargetPayload> {
    const { id } = await projectGuard.require(context, input.project, 'ADMIN');
    return {
      component: await changeProject(context.services, id, (change) => setUptimeTarget(change, input)),
    };
  }
}
