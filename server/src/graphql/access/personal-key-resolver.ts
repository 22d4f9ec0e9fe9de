import { Ctx, Field, ID, InputType, ObjectType, Query, Resolver } from 'type-graphql';
import { createPersonalKey, personalKeysOf, revokePersonalKey } from '../../access/personal-keys.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { requireActor, requireMember } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { Key, PROPOSES_ONLY, READ_ONLY, TOKEN } from './key.ts';
import { noteChangeTo } from './signing-in.ts';

const NAME = "What it is for. The record of a change names it after the member's name.";

@ObjectType(doc('A key that acts as a member, with the roles that they have at the time.'))
class PersonalKey extends Key {
  @Field(() => String, doc(NAME))
  name!: string;

  @Field(() => Boolean, doc(READ_ONLY))
  readOnly!: boolean;

  @Field(() => Boolean, doc(PROPOSES_ONLY))
  proposesOnly!: boolean;

  @Field(() => String, optional('Why the rules for signing in keep it from working. Null if they do not.'))
  paused?: string | null;
}

@InputType(doc('A new personal key.'))
class PersonalKeyCreateInput {
  @Field(() => String, doc(NAME))
  name!: string;

  @Field(() => Boolean, doc(READ_ONLY))
  readOnly: boolean = false;

  @Field(() => Boolean, doc(PROPOSES_ONLY))
  proposesOnly: boolean = false;

  @Field(() => Date, optional('When it stops working. Never, unless given.'))
  expiresAt?: Date | null;
}

@InputType(doc("One of one's own keys."))
class PersonalKeyRevokeInput {
  @Field(() => ID, doc('Its id.'))
  personalKey!: string;
}

@ObjectType(doc('A new personal key.'))
class PersonalKeyPayload extends Payload {
  @Field(() => PersonalKey, optional('The key.'))
  personalKey?: PersonalKey;

  @Field(() => String, optional(TOKEN))
  token?: string;
}

@Resolver()
export class PersonalKeyResolver {
  @Query(() => [PersonalKey], doc("The signed-in member's keys, newest first."))
  personalKeys(@Ctx() context: Context): Promise<PersonalKey[]> {
    return personalKeysOf(context.services, requireMember(context));
  }

  @PayloadMutation(
    () => PersonalKeyPayload,
    'Makes a key that acts as the signed-in member. No key can do this.',
  )
  async personalKeyCreate(
    @Input(() => PersonalKeyCreateInput) input: PersonalKeyCreateInput,
    @Ctx() context: Context,
  ): Promise<PersonalKeyPayload> {
    const member = await noteChangeTo(context, requireMember(context));
    return createPersonalKey(context.services, member, requireActor(context).signedInBy!, input);
  }

  @PayloadMutation(
    () => Payload,
    "Stops one of the signed-in member's keys at once, unless it is revoked already.",
  )
  async personalKeyRevoke(
    @Input(() => PersonalKeyRevokeInput) input: PersonalKeyRevokeInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    const member = requireMember(context);
    const id = uuidId(input.personalKey);
    const revoked = id && (await revokePersonalKey(context.services, member, id));
    if (revoked) {
      await noteChangeTo(context, member);
      context.details?.push({ field: 'name', value: JSON.stringify(revoked.name) });
    }
    return {};
  }
}
