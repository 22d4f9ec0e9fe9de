import { Ctx, Field, FieldResolver, Float, ID, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import { type LaneStatus, laneStatuses } from '../../ledger/lane-status.ts';
import { liveWorkers } from '../../platform/workers.ts';
import { learntPace } from '../../sending/lanes/learnt-pace.ts';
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

  @Field(
    () => Date,
    optional(
      'When it will next be tried while it is paused, or else its first provider while the second is in use.',
    ),
  )
  nextProbeAt!: Date | null;

  @Field(() => String, optional("The first provider's answer, while the second sends in its place."))
  failoverCause!: string | null;

  @Field(
    () => String,
    optional("Its latest failure, if it has sent nothing since. One recipient's own trouble is left out."),
  )
  failure!: string | null;
}

@ObjectType(
  doc(
    "The limits that a provider's refusals have taught a lane. They are raised gently, and dropped when they no longer hold.",
  ),
)
class LearntPace {
  @Field(() => Float, optional('Messages a second, across all workers.'))
  perSecond!: number | null;

  @Field(() => Int, optional('Connections, across all workers.'))
  connections!: number | null;
}

@Resolver(() => Lane)
export class LaneResolver {
  @FieldResolver(() => LearntPace, doc('How fast its provider lets it send.'))
  learntPace(@Root() lane: LaneStatus, @Ctx() { services }: Context): Promise<LearntPace> {
    return learntPace(services, lane);
  }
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
