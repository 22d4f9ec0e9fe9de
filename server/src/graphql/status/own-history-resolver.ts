import { Ctx, Field, FieldResolver, InputType, Int, ObjectType, Resolver, Root } from 'type-graphql';
import type { StatusSpan } from '../../generated/prisma/client.ts';
import { changeProject } from '../../status/change.ts';
import { correctOwnStatusTimes } from '../../status/history/own-statuses.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { ComponentStatus } from '../enums.ts';
import { projectGuard } from '../guards.ts';
import { loadMany } from '../loaders.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { InProject } from '../projects/project.ts';
import { Component } from './component.ts';
import { ComponentPayload } from './component-resolver.ts';

const LISTED = 200;

const loadPeriods = loadMany(
  ({ db }, ids: string[]) => db.$queryRaw<StatusSpan[]>`
    SELECT span.* FROM unnest(${ids}::uuid[]) AS component (id),
      LATERAL (SELECT * FROM "StatusSpan" WHERE "causeId" = component.id ORDER BY id DESC LIMIT ${LISTED}) span
    ORDER BY span.id DESC`,
  (span) => span.causeId,
);

@ObjectType(doc('A time during which a component had a status that was set on it directly.'))
class StatusPeriod {
  @Field(() => Int, doc('For `componentEditStatusPeriod`.'))
  id!: number;

  @Field(() => ComponentStatus, doc('The status.'))
  status!: ComponentStatus;

  @Field(() => Date, doc('When it began.'))
  since!: Date;

  @Field(() => Date, optional('When it ended. Null while it lasts.'))
  until!: Date | null;
}

@InputType(doc('A correction to the times of a status that was set directly.'))
class ComponentEditStatusPeriodInput extends InProject {
  @Field(() => String, doc("The component's key."))
  component!: string;

  @Field(() => Int, doc('The id of one of its `ownStatusPeriods`.'))
  period!: number;

  @Field(() => Date, optional('When it began.'))
  since?: Date | null;

  @Field(() => Date, optional('When it ended. If this equals its start, it counts for nothing.'))
  until?: Date | null;
}

@Resolver(() => Component)
export class OwnHistoryResolver {
  @FieldResolver(() => [StatusPeriod], doc(`The last ${LISTED} statuses set on it directly, newest first.`))
  ownStatusPeriods(@Root() { id }: Component, @Ctx() context: Context): Promise<StatusPeriod[]> {
    return loadPeriods(context, id);
  }

  @PayloadMutation(
    () => ComponentPayload,
    'Corrects when a component had a status that was set directly, and tells nobody. Needs the responder role.',
  )
  async componentEditStatusPeriod(
    @Input(() => ComponentEditStatusPeriodInput) input: ComponentEditStatusPeriodInput,
    @Ctx() context: Context,
  ): Promise<ComponentPayload> {
    const { id } = await projectGuard.require(context, input.project, 'RESPONDER');
    return {
      component: await changeProject(context.services, id, (change) => correctOwnStatusTimes(change, input)),
    };
  }
}
