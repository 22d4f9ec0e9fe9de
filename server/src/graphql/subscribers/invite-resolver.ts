import { Ctx, Field, InputType, Resolver } from 'type-graphql';
import { inviteSubscriber } from '../../audience/subscribers/invite.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject } from '../projects/project.ts';

@InputType(doc('Someone who is to confirm their own subscription.'))
class SubscriberInviteInput extends InProject {
  @Field(() => String, doc('Their e-mail address.'))
  email!: string;

  @Field(
    () => [String],
    optional('Keys of the components to follow. With no groups either, they follow all.'),
  )
  components?: string[] | null;

  @Field(() => [String], optional('Keys of the groups to follow.'))
  groups?: string[] | null;
}

@Resolver()
export class SubscriberInviteResolver {
  @PayloadMutation(() => Payload, 'Mails someone a link with which they subscribe. Needs the admin role.')
  async subscriberInvite(
    @Input(() => SubscriberInviteInput) input: SubscriberInviteInput,
    @Ctx() context: Context,
  ): Promise<void> {
    await inviteSubscriber(
      context.services,
      await projectGuard.require(context, input.project, 'ADMIN'),
      input,
    );
  }
}
