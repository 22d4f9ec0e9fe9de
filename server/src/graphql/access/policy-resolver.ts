import { Ctx, Field, InputType, ObjectType, Query, Resolver } from 'type-graphql';
import { policyOf, setPolicy } from '../../access/policy.ts';
import { memberOwingCodes } from '../../access/sessions.ts';
import { projectsOf } from '../../status/projects.ts';
import { SIGN_ON_PATH } from '../../team/sign-on.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { requireOwner } from '../guards.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';

@ObjectType(doc('How members sign in to this installation.'))
class SignInPolicy {
  @Field(() => Boolean, doc('Whether passwords work.'))
  passwords!: boolean;

  @Field(() => Boolean, doc('Whether a password needs a one-time code with it.'))
  codesRequired!: boolean;

  @Field(() => String, optional('Where a browser begins single sign-on. Null without a provider.'))
  signOnUrl!: string | null;

  @Field(() => Boolean, doc('Whether this browser gave a password, and must now set up one-time codes.'))
  codeSetupNeeded!: boolean;
}

@InputType(doc('Changes to how members sign in. What is left out stays as it is.'))
class SignInPolicySetInput {
  @Field(
    () => Boolean,
    optional('False leaves only single sign-on, and ends the sessions begun by password.'),
  )
  passwords?: boolean | null;

  @Field(() => Boolean, optional('True makes everyone who uses a password set up one-time codes.'))
  codesRequired?: boolean | null;
}

@Resolver()
export class SignInPolicyResolver {
  @Query(() => SignInPolicy, doc('How members sign in. Open to anyone.'))
  async signInPolicy(@Ctx() { services, browser }: Context): Promise<SignInPolicy> {
    const { signOn, publicUrl } = services.settings;
    return {
      ...(await policyOf(services)),
      signOnUrl: signOn && publicUrl + SIGN_ON_PATH,
      codeSetupNeeded: (await memberOwingCodes(services, browser?.sessionToken)) !== null,
    };
  }

  @PayloadMutation(() => Payload, 'Changes how members sign in. Only for the owner and the admin key.')
  async signInPolicySet(
    @Input(() => SignInPolicySetInput) input: SignInPolicySetInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    const actor = requireOwner(context);
    await setPolicy(context.services, actor, input);
    const projects = await projectsOf(context.services, actor);
    context.changed?.push(...projects.map(({ id }) => ({ projectId: id })));
    return {};
  }
}
