import { Ctx, Field, InputType, Query, Resolver } from 'type-graphql';
import { changePassword, updateProfile } from '../../access/profile.ts';
import { canMailResets, requestReset, resetPassword } from '../../team/password-reset.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { requireMember } from '../guards.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { CODE, noteChangeTo, requireBrowser, signInAs, SignInPayload } from './signing-in.ts';

@InputType(doc("Changes to one's own account."))
class ProfileUpdateInput {
  @Field(() => String, doc('The name that the team sees.'))
  name!: string;
}

@InputType(doc("A change of one's own password."))
class PasswordChangeInput {
  @Field(() => String, doc('The present password.'))
  password!: string;

  @Field(() => String, doc('At least 10 characters.'))
  newPassword!: string;

  @Field(() => String, optional(CODE))
  code?: string | null;
}

@InputType(doc('The account whose password is forgotten.'))
class PasswordResetRequestInput {
  @Field(() => String, doc('Its e-mail address.'))
  email!: string;
}

@InputType(doc('A password in place of a forgotten one.'))
class PasswordResetInput {
  @Field(() => String, doc('From the link, which works once and for an hour.'))
  token!: string;

  @Field(() => String, doc('At least 10 characters.'))
  password!: string;

  @Field(() => String, optional(CODE))
  code?: string | null;
}

@Resolver()
export class ProfileResolver {
  @Query(() => Boolean, doc('Whether a link for a new password can be mailed. Open to anyone.'))
  passwordResetByMail(@Ctx() { services }: Context): boolean {
    return canMailResets(services);
  }

  @PayloadMutation(() => Payload, "Changes the signed-in member's name.")
  async profileUpdate(
    @Input(() => ProfileUpdateInput) input: ProfileUpdateInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    await noteChangeTo(context, await updateProfile(context.services, requireMember(context), input));
    return {};
  }

  @PayloadMutation(
    () => SignInPayload,
    "Changes the signed-in member's password, and ends their other sessions and their personal keys.",
  )
  passwordChange(
    @Input(() => PasswordChangeInput) input: PasswordChangeInput,
    @Ctx() context: Context,
  ): Promise<SignInPayload> {
    const member = requireMember(context);
    return signInAs(context, async (ip) =>
      noteChangeTo(context, await changePassword(context.services, member, input, ip)),
    );
  }

  @PayloadMutation(
    () => Payload,
    'Mails a link for a new password. Every address gets the same answer: a refusal, if the installation has no mail provider. Open to anyone.',
  )
  async passwordResetRequest(
    @Input(() => PasswordResetRequestInput) input: PasswordResetRequestInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    await requestReset(context.services, input, requireBrowser(context).ip);
    return {};
  }

  @PayloadMutation(
    () => SignInPayload,
    'Sets a password by a link, ends other sessions and personal keys, and signs in. Open to anyone.',
  )
  passwordReset(
    @Input(() => PasswordResetInput) input: PasswordResetInput,
    @Ctx() context: Context,
  ): Promise<SignInPayload> {
    return signInAs(context, async () => noteChangeTo(context, await resetPassword(context.services, input)));
  }
}
