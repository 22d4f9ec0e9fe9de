import { Ctx, Field, FieldResolver, ID, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { laneStatuses } from '../../delivery/lanes/status.ts';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import { liveWorkers } from '../../platform/job-runner.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { requireActor } from '../guards.ts';
import { loadMany } from '../loaders.ts';
import { Project } from '../projects/project.ts';

@ObjectType(doc('A process that plans and sends.'))
class Worker {
  @Field(() => ID, doc('Its id, which is new at every start.'))
  id!: string;

  @Field(() => Date, doc('When it started.'))
  startedAt!: Date;

  @Field(() => Date, doc('Its latest heartbeat.'))
  seenAt!: Date;
}

@ObjectType(
  doc('Deliveries that share a rate limit and fail together: a provider, a destination or a push service.'),
)
class Lane {
  @Field(() => ID, doc('Its id.'))
  id!: number;

  @Field(() => String, doc('Its channel, with the name of its destination or push service.'))
  name!: string;

  @Field(() => Int, doc('How many deliveries are waiting, being sent, or due for a retry.'))
  pending!: number;

  @Field(() => Date, optional('Since when its oldest due delivery has been waiting.'))
  dueSince!: Date | null;

  @Field(() => Date, optional('Since when it has been paused.'))
  pausedAt!: Date | null;

  @Field(() => String, optional("The provider's answer that keeps it paused."))
  pauseCause!: string | null;

  @Field(() => Date, optional('When one delivery will next be tried, while it is paused.'))
  nextProbeAt!: Date | null;
}

const loadLanes = loadMany(
  ({ db }, ids: string[]) => laneStatuses(db, ids),
  (lane) => lane.projectId,
);

@Resolver(() => Project)
export class HealthResolver {
  @Query(() => [Worker], doc('The workers that are running.'))
  workers(@Ctx() context: Context): Promise<Worker[]> {
    requireActor(context);
    return liveWorkers(context.services);
  }

  @FieldResolver(() => [Lane], doc('Its lanes, with their backlog.'))
  lanes(@Root() project: ProjectRow, @Ctx() context: Context): Promise<Lane[]> {
    return loadLanes(context, project.id);
  }
}
