import {
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Int,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import { listedRecipientIds } from '../../audience/destinations/lists.ts';
import type { Delivery, Project as ProjectRow } from '../../generated/prisma/client.ts';
import { DeliveryState } from '../../generated/prisma/enums.ts';
import { type HistoryFilter, pageOfHistory } from '../../ledger/history.ts';
import { resendMatching } from '../../ledger/resend.ts';
import { inputError, line, parseInput } from '../../platform/input.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { bigintId, uuidId } from '../ids.ts';
import { type Page, PageArgs, paginate } from '../paging.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, Project } from '../projects/project.ts';
import { DeliveryConnection } from './delivery.ts';

@InputType(doc('Narrows the delivery history. A delivery must match all that is given.'))
class DeliveryFilter {
  @Field(() => ID, optional("An event's id."))
  event?: string | null;

  @Field(() => String, optional("A delivery's `channel`, such as `email`."))
  channel?: string | null;

  @Field(
    () => ID,
    optional("A destination's id. For an e-mail list: the deliveries to its present addresses."),
  )
  destination?: string | null;
}

@ArgsType()
class HistoryArgs extends PageArgs {
  @Field(() => DeliveryFilter, optional('Only those that match.'))
  filter?: DeliveryFilter | null;

  @Field(() => DeliveryState, optional('Only those in this state.'))
  state?: DeliveryState | null;
}

@InputType(doc('The failed deliveries to try again.'))
class DeliveriesResendInput extends InProject {
  @Field(() => DeliveryFilter, optional("Only those that match. Without it, all of the project's."))
  filter?: DeliveryFilter | null;
}

@ObjectType(doc('The result of resending in bulk.'))
class DeliveriesResendPayload extends Payload {
  @Field(() => Int, doc('How many deliveries are queued again.'))
  queued: number = 0;
}

function idAt(given: DeliveryFilter, field: 'event' | 'destination'): string | undefined {
  const text = given[field];
  const id = typeof text === 'string' ? uuidId(text) : undefined;
  if (id === null) throw inputError('INVALID', ['filter', field], `This is not the id of any ${field}.`);
  return id;
}

async function filterOf(
  { services }: Context,
  projectId: string,
  given: DeliveryFilter,
): Promise<HistoryFilter> {
  const destinationId = idAt(given, 'destination');
  return {
    projectId,
    eventId: idAt(given, 'event'),
    channel: parseInput(line(100).nullish(), given.channel, ['filter', 'channel']),
    destinationId,
    listed: destinationId ? await listedRecipientIds(services, destinationId) : null,
  };
}

@Resolver(() => Project)
export class HistoryResolver {
  @FieldResolver(() => DeliveryConnection, doc("Its deliveries, the newest event's first."))
  async deliveries(
    @Root() project: ProjectRow,
    @Args(() => HistoryArgs) args: HistoryArgs,
    @Ctx() context: Context,
  ): Promise<Page<Delivery>> {
    const filter = await filterOf(context, project.id, args.filter ?? {});
    return paginate(args, bigintId, ({ id, take }) =>
      pageOfHistory(context.services.ledgerDb, filter, { state: args.state, after: id.lt, take }),
    );
  }

  @PayloadMutation(
    () => DeliveriesResendPayload,
    'Queues the failed deliveries that match again, and only those.',
  )
  async deliveriesResend(
    @Input(() => DeliveriesResendInput) input: DeliveriesResendInput,
    @Ctx() context: Context,
  ): Promise<DeliveriesResendPayload> {
    const project = await projectGuard.require(context, input.project, 'RESPONDER');
    const filter = await filterOf(context, project.id, input.filter ?? {});
    return { queued: await resendMatching(context.services, filter) };
  }
}
