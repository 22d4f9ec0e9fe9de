import { Ctx, Field, ID, InputType, Int, ObjectType, Query, registerEnumType, Resolver } from 'type-graphql';
import { endOtherSessions, endSessionById, sessionsOf } from '../../access/sessions.ts';
import { SignInMethod } from '../../generated/prisma/enums.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { requireMember } from '../guards.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { requireBrowser } from './signing-in.ts';

registerEnumType(SignInMethod, {
  name: 'SignInMethod',
  description: 'How a session began.',
  valuesConfig: {
    PASSWORD: doc('With a password.'),
    SIGN_ON: doc('With single sign-on.'),
    COMMAND: doc('With a link from `belfry members sign-in-link`.'),
  },
});

@ObjectType(doc('One signed-in browser.'))
class Session {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => SignInMethod, doc('How it began.'))
  method!: SignInMethod;

  @Field(() => Date, doc('When it began.'))
  startedAt!: Date;

  @Field(() => Date, doc('When it ends.'))
  expiresAt!: Date;

  @Field(() => String, optional('The IP address that it began from.'))
  ip!: string | null;

  @Field(() => String, optional('What the browser called itself.'))
  userAgent!: string | null;

  @Field(() => Boolean, doc('Whether it is the one that asks.'))
  current!: boolean;
}

@ObjectType(doc('How a member gets in.'))
class Account {
  @Field(() => Boolean, doc('False for someone who only uses single sign-on.'))
  hasPassword!: boolean;

  @Field(() => Boolean, doc("Whether it is linked to the installation's sign-on provider."))
  linked!: boolean;

  @Field(() => Int, optional('How many recovery codes are unused. Null while one-time codes are off.'))
  recoveryCodesLeft!: number | null;

  @Field(() => [Session], doc('Its sessions, newest first.'))
  sessions!: Session[];
}

@InputType(doc("One of one's own sessions."))
class SessionEndInput {
  @Field(() => ID, doc('Its id.'))
  session!: string;
}

@Resolver()
export class AccountResolver {
  @Query(() => Account, doc("The signed-in member's ways in, and their sessions."))
  async account(@Ctx() context: Context): Promise<Account> {
    const member = requireMember(context);
    const { services, browser } = context;
    const { db, settings } = services;
    const where = { memberId: member.id };
    const identities = await db.signOnIdentity.findMany({ where });
    return {
      hasPassword: member.passwordHash !== null,
      linked: identities.some(({ issuer }) => issuer === settings.signOn?.issuer),
      recoveryCodesLeft: (await db.authenticator.findUnique({ where }))?.recoveryCodes.length ?? null,
      sessions: await sessionsOf(services, member, browser?.sessionToken),
    };
  }

  @PayloadMutation(() => Payload, "Ends one of the signed-in member's sessions, unless it has ended.")
  async sessionEnd(
    @Input(() => SessionEndInput) input: SessionEndInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    await endSessionById(context.services, requireMember(context), input.session);
    return {};
  }

  @PayloadMutation(() => Payload, "Ends all the signed-in member's sessions but this one.")
  async sessionsEndOthers(@Ctx() context: Context): Promise<Payload> {
    await endOtherSessions(context.services, requireMember(context), requireBrowser(context).sessionToken!);
    return {};
  }
}
