import { Ctx, Field, InputType, ObjectType, Resolver } from 'type-graphql';
import {
  disableCodes,
  enableCodes,
  proposeSecret,
  replaceRecoveryCodes,
} from '../../access/one-time-codes.ts';
import { endOtherSessions, memberOwingCodes } from '../../access/sessions.ts';
import { checkCredentials, checkPassword } from '../../access/sign-in.ts';
import type { Member as MemberRow } from '../../generated/prisma/client.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { requireMember } from '../guards.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { Member } from './member.ts';
import { noteChangeTo, requireBrowser } from './signing-in.ts';

@InputType(doc("Proof that the account's holder is at the keyboard."))
class OneTimeCodesInput {
  @Field(() => String, doc('The present password.'))
  password!: string;

  @Field(() => String, doc('A code from the authenticator app, or once codes are on, a recovery code.'))
  code!: string;
}

@InputType(doc('An authenticator app that has been given a secret.'))
class OneTimeCodesEnableInput extends OneTimeCodesInput {
  @Field(() => String, doc('From `oneTimeCodesPropose`.'))
  secret!: string;
}

@ObjectType(doc('A secret for an authenticator app.'))
class OneTimeCodesProposePayload extends Payload {
  @Field(() => String, optional('To type into the app.'))
  secret?: string;

  @Field(() => String, optional('The same as an `otpauth:` URI, for a QR code.'))
  uri?: string;
}

@ObjectType(doc('New recovery codes.'))
class RecoveryCodesPayload extends Payload {
  @Field(() => Member, optional('Whose they are.'))
  member?: Member;

  @Field(() => [String], optional('Each stands in for a one-time code, once. They are shown this once.'))
  recoveryCodes?: string[];
}

/** Also someone whose session is good for nothing else until they have codes. */
async function requireEnrolling(context: Context): Promise<MemberRow> {
  return (await memberOwingCodes(context.services, context.browser?.sessionToken)) ?? requireMember(context);
}

async function requireProof(context: Context, input: OneTimeCodesInput): Promise<MemberRow> {
  const { email } = requireMember(context);
  const member = await checkCredentials(context.services, { ...input, email }, requireBrowser(context).ip);
  return noteChangeTo(context, member);
}

@Resolver()
export class OneTimeCodesResolver {
  @PayloadMutation(
    () => OneTimeCodesProposePayload,
    'Makes a secret for an authenticator app. It stores nothing.',
  )
  async oneTimeCodesPropose(@Ctx() context: Context): Promise<OneTimeCodesProposePayload> {
    return proposeSecret(context.services, await requireEnrolling(context));
  }

  @PayloadMutation(
    () => RecoveryCodesPayload,
    'Turns one-time codes on for the signed-in member, and ends their other sessions.',
  )
  async oneTimeCodesEnable(
    @Input(() => OneTimeCodesEnableInput) input: OneTimeCodesEnableInput,
    @Ctx() context: Context,
  ): Promise<RecoveryCodesPayload> {
    const { services } = context;
    const { email } = await requireEnrolling(context);
    const { ip, sessionToken } = requireBrowser(context);
    const member = await checkPassword(services, { email, password: input.password }, ip);
    const recoveryCodes = await enableCodes(services, member, input);
    await endOtherSessions(services, member, sessionToken!);
    return { member: await noteChangeTo(context, member), recoveryCodes };
  }

  @PayloadMutation(
    () => Payload,
    'Turns one-time codes off for the signed-in member. Where they are required, the member must set them up again.',
  )
  async oneTimeCodesDisable(
    @Input(() => OneTimeCodesInput) input: OneTimeCodesInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    await disableCodes(context.services, await requireProof(context, input));
    return {};
  }

  @PayloadMutation(() => RecoveryCodesPayload, "Replaces all of the signed-in member's recovery codes.")
  async recoveryCodesReplace(
    @Input(() => OneTimeCodesInput) input: OneTimeCodesInput,
    @Ctx() context: Context,
  ): Promise<RecoveryCodesPayload> {
    const member = await requireProof(context, input);
    return { member, recoveryCodes: await replaceRecoveryCodes(context.services, member) };
  }
}
