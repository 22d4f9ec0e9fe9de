import { Ctx, Field, FieldResolver, Float, InputType, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { checkNow } from '../../monitoring/checks/check-now.ts';
import { showCheck } from '../../monitoring/checks/settings.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { loadOne } from '../loaders.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject } from '../projects/project.ts';
import { Check } from './check.ts';
import { CheckInput } from './check-inputs.ts';
import { CheckOutcome, FailsWhen, Monitor } from './monitor.ts';

@InputType(doc('A check to try: a saved one, an unsaved one, or a saved one with changes.'))
class MonitorCheckNowInput extends InProject {
  @Field(
    () => String,
    optional('The key of the monitor whose settings and secrets fill in what is left out.'),
  )
  monitor?: string | null;

  @Field(() => CheckInput, optional('The check, as it would be saved.'))
  check?: CheckInput | null;

  @Field(() => Float, optional("What a query's value is held against."))
  threshold?: number | null;

  @Field(() => FailsWhen, optional('The side of the threshold on which it fails.'))
  failsWhen?: FailsWhen | null;
}

@ObjectType(doc('How a check went that was only tried.'))
class CheckTrial {
  @Field(() => CheckOutcome, optional('Null for a value with no threshold to hold it against.'))
  outcome!: CheckOutcome | null;

  @Field(() => Float, optional("A query's value."))
  value?: number;

  @Field(() => String, optional('What Belfry saw.'))
  message?: string;

  @Field(() => Int, optional('How long the target took to answer, in milliseconds.'))
  responseMs?: number;
}

@ObjectType(doc('The result of trying a check.'))
class MonitorCheckNowPayload extends Payload {
  @Field(() => CheckTrial, optional('How it went.'))
  result?: CheckTrial;
}

const loadProbe = loadOne(
  ({ db }, ids: string[]) => db.probe.findMany({ where: { monitorId: { in: ids } } }),
  (probe) => probe.monitorId,
);

@Resolver(() => Monitor)
export class CheckResolver {
  @FieldResolver(() => Check, optional('The check that Belfry makes for it, if any.'))
  async check(@Root() { id }: Monitor, @Ctx() context: Context): Promise<Check | null> {
    const probe = await loadProbe(context, id);
    return probe && showCheck(context.services, probe);
  }

  @PayloadMutation(
    () => MonitorCheckNowPayload,
    'Makes a check once, and says how it went. The result is not recorded, and moves nothing. Needs the admin role.',
  )
  async monitorCheckNow(
    @Input(() => MonitorCheckNowInput) input: MonitorCheckNowInput,
    @Ctx() context: Context,
  ): Promise<MonitorCheckNowPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return { result: await checkNow(context.services, project, input) };
  }
}
