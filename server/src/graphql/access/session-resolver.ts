import { Ctx, Field, InputType, Query, Resolver } from 'type-graphql';
import { createFirstAdmin, needsFirstAdmin } from '../../access/first-admin.ts';
import { endSession } from '../../access/sessions.ts';
import { checkCredentials } from '../../access/sign-in.ts';
import { redeemSignInLink } from '../../access/sign-in-link.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { Member } from './member.ts';
import { CODE, noteChangeTo, requireBrowser, signInAs, SignInPayload } from './signing-in.ts';

@InputType(doc('An address and a password.'))
class PasswordInput {
  @Field(() => String, doc("The member's e-mail address."))
  email!: string;

  @Field(() => String, doc('The password. A new one has at least 10 characters.'))
  password!: string;
}

@InputType(doc("A member's credentials."))
class SignInInput extends PasswordInput {
  @Field(() => String, optional(CODE))
  code?: string | null;
}

@InputType(doc('A link from `belfry members sign-in-link`.'))
class SignInByLinkInput {
  @Field(() => String, doc('From the link, which works once and for 15 minutes.'))
  token!: string;
}

@InputType(doc("The installation's first account."))
class FirstAdminCreateInput extends PasswordInput {
  @Field(() => String, doc('From the link that Belfry prints as it starts.'))
  token!: string;

  @Field(() => String, doc("The member's name."))
  name!: string;
}

@Resolver()
export class SessionResolver {
  @Query(
    () => Member,
    optional(
      'The member who is signed in, or whose personal key was sent. Null for any other key, and for nobody.',
    ),
  )
  me(@Ctx() { actor }: Context): Member | null {
    return actor?.member ?? null;
  }

  @Query(() => Boolean, doc('Whether the first admin is still to be created. Open to anyone.'))
  setupNeeded(@Ctx() { services }: Context): Promise<boolean> {
    return needsFirstAdmin(services);
  }

  @PayloadMutation(() => SignInPayload, "Creates the installation's owner and signs them in. It works once.")
  firstAdminCreate(
    @Input(() => FirstAdminCreateInput) input: FirstAdminCreateInput,
    @Ctx() context: Context,
  ): Promise<SignInPayload> {
    return signInAs(context, () => createFirstAdmin(context.services, input));
  }

  @PayloadMutation(() => SignInPayload, 'Signs a member in for 30 days. Failed tries are throttled.')
  signIn(@Input(() => SignInInput) input: SignInInput, @Ctx() context: Context): Promise<SignInPayload> {
    return signInAs(context, (ip) => checkCredentials(context.services, input, ip));
  }

  @PayloadMutation(
    () => SignInPayload,
    "Signs a member in for a day, by the operator's link. Open to anyone.",
  )
  signInByLink(
    @Input(() => SignInByLinkInput) { token }: SignInByLinkInput,
    @Ctx() context: Context,
  ): Promise<SignInPayload> {
    return signInAs(
      context,
      async () => noteChangeTo(context, await redeemSignInLink(context.services, token)),
      'COMMAND',
    );
  }

  @PayloadMutation(() => Payload, "Ends this browser's session.")
  async signOut(@Ctx() context: Context): Promise<Payload> {
    const browser = requireBrowser(context);
    if (browser.sessionToken) await endSession(context.services, browser.sessionToken);
    browser.setSessionToken(null);
    return {};
  }
}
