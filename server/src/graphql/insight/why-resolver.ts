import { Ctx, Field, ID, InputType, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { DeliveryReason } from '../../generated/prisma/enums.ts';
import { type Answer, type Outcome, outcomes } from '../../insight/why/answer.ts';
import { whyForDomain } from '../../insight/why/domain.ts';
import { memberWith, personAt, subscriberWith } from '../../insight/why/person.ts';
import { whyForDestination, whyForPerson } from '../../insight/why/why.ts';
import { inputError } from '../../platform/input.ts';
import type { Context } from '../context.ts';
import { describeEnum, doc, enumOf, optional } from '../describe.ts';
import { intId, uuidId } from '../ids.ts';
import { Delivery } from '../ledger/delivery.ts';
import { Event, eventGuard } from '../ledger/event.ts';
import { Input, Payload, withUserErrors } from '../payload.ts';

const Outcomes = enumOf(outcomes);
describeEnum(Outcomes, 'Outcome', 'What came of an event for one person or destination.', outcomes);

@InputType(doc('An event, and exactly one person or destination.'))
class WhyInput {
  @Field(() => ID, doc("The event's id."))
  event!: string;

  @Field(
    () => String,
    optional(
      'An e-mail address, a phone number with its country code, a URL, or a domain such as `@example.com`.',
    ),
  )
  address?: string | null;

  @Field(() => ID, optional("A subscriber's id."))
  subscriber?: string | null;

  @Field(() => ID, optional("A member's id."))
  member?: string | null;

  @Field(() => ID, optional("A destination's id. It may have been removed since."))
  destination?: string | null;
}

@ObjectType('Finding', doc('Why one audience did not choose someone.'))
class Exclusion {
  @Field(() => DeliveryReason, doc('The audience.'))
  audience!: DeliveryReason;

  @Field(() => String, doc("The rule's code, such as `BELOW_SEVERITY`, `UNCONFIRMED`, `MUTED` or `HELD`."))
  rule!: string;

  @Field(() => String, doc('The rule, in words.'))
  why!: string;
}

@ObjectType(doc('Why someone got an event or did not, as things stood when it was planned.'))
class Explanation {
  @Field(() => Outcomes, doc('What came of it.'))
  outcome!: Outcome;

  @Field(() => String, doc("The answer in words, with the provider's reply if it failed."))
  summary!: string;

  @Field(() => Date, optional('When it was sent, captured, skipped or given up.'))
  at?: Date | null;

  @Field(() => Event, optional('The digest, later message or opening after a hold that stood for it.'))
  toldBy?: object | null;

  @Field(() => [Delivery], doc("Their delivery if it was planned, or those of a list's addresses."))
  deliveries!: Delivery[];

  @Field(() => [Exclusion], doc('If it was not planned: the reason of each audience that they are in.'))
  findings!: Exclusion[];

  @Field(
    () => [AddressExplanation],
    optional('For a domain: the answers for up to 20 of its addresses, the worst first.'),
  )
  addresses?: AddressExplanation[];

  @Field(() => Int, optional('For a domain: how many addresses the project has there.'))
  addressCount?: number;
}

@ObjectType(doc('The answer for one address of a domain.'))
class AddressExplanation {
  @Field(() => String, doc('The address.'))
  address!: string;

  @Field(() => Explanation, doc('What came of the event for it.'))
  answer!: Explanation;
}

@ObjectType(doc('An explanation, or what is wrong with the question.'))
class Why extends Payload {
  @Field(() => Explanation, optional('Null if there are errors.'))
  answer?: Explanation;
}

@Resolver()
export class WhyResolver {
  // Each answer takes several queries, so a request has room for about twenty.
  @Query(() => Why, {
    ...doc(
      'Why a person or destination got an event, or did not. Asking about a person needs the admin role.',
    ),
    complexity: 4000,
  })
  why(@Input(() => WhyInput) input: WhyInput, @Ctx() context: Context): Promise<Why> {
    return withUserErrors({}, async () => ({ answer: await answer(context, input) }));
  }
}

async function answer(context: Context, input: WhyInput): Promise<Answer> {
  const { services } = context;
  const { address, subscriber, member, destination } = input;
  if ([address, subscriber, member, destination].filter(Boolean).length !== 1)
    throw inputError('INVALID', null, 'Give exactly one address, subscriber, member or destination.');

  const event = await eventGuard.require(context, input.event, destination ? 'VIEWER' : 'ADMIN');
  if (destination) return whyForDestination(services, event, uuidId(destination));
  if (address?.trimStart().startsWith('@')) return whyForDomain(services, event, address);
  const person = address
    ? await personAt(services, event.projectId, address)
    : subscriber
      ? await subscriberWith(services, event.projectId, intId(subscriber))
      : await memberWith(services, event.projectId, uuidId(member!));
  return whyForPerson(services, event, person);
}
