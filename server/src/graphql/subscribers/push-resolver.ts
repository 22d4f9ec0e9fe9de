import { Ctx, Field, FieldResolver, InputType, Int, ObjectType, Resolver, Root } from 'type-graphql';
import {
  countBrowsers,
  countMembersBrowsers,
  setUpPush,
  turnOffPush,
  vapidOf,
} from '../../audience/subscribers/push/keys.ts';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard, requireRole } from '../guards.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { InProject, Project, ProjectPayload } from '../projects/project.ts';

@ObjectType(doc("A project's web push set-up. The private key is never shown."))
class PushSetup {
  @Field(() => String, doc('How a push service can reach the operator.'))
  subject!: string;

  @Field(() => String, doc('The public VAPID key, in base64url.'))
  publicKey!: string;

  @Field(() => Int, doc('How many browsers are subscribed, all of which new keys would cost.'))
  browsers!: number;

  @Field(() => Int, doc("How many browsers take members' pages. New keys would cost those too."))
  membersBrowsers!: number;

  @Field(() => Boolean, doc('The keys only page members, and visitors are offered no bell.'))
  membersOnly!: boolean;
}

@InputType(doc("A project's web push set-up."))
class PushSetupUpdateInput extends InProject {
  @Field(() => String, doc('A `mailto:` address or an `https:` URL on a real domain.'))
  subject!: string;

  @Field(() => Boolean, optional("Makes new keys, which removes every browser's subscription."))
  replaceKeys?: boolean | null;

  @Field(
    () => Boolean,
    optional('Offers visitors no bell. Browsers that have subscribed already stay subscribed.'),
  )
  membersOnly?: boolean | null;
}

@InputType(doc('The project that is to stop using web push.'))
class PushSetupDeleteInput extends InProject {}

@Resolver(() => Project)
export class PushResolver {
  @FieldResolver(() => PushSetup, optional('Its web push set-up, or null while that is off. For admins.'))
  async push(@Root() { id }: ProjectRow, @Ctx() context: Context): Promise<PushSetup | null> {
    requireRole(context, id, 'ADMIN');
    const vapid = await vapidOf(context.services, id);
    if (!vapid) return null;
    return {
      subject: vapid.subject,
      publicKey: vapid.publicKey,
      browsers: await countBrowsers(context.services, id),
      membersBrowsers: await countMembersBrowsers(context.services, id),
      membersOnly: vapid.membersOnly ?? false,
    };
  }

  @PayloadMutation(
    () => ProjectPayload,
    "Saves the subject for web push. The first time, it generates the keys, and the widget's bell appears unless `membersOnly` is set.",
  )
  async pushSetupUpdate(
    @Input(() => PushSetupUpdateInput) input: PushSetupUpdateInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await setUpPush(context.services, project, input);
    return { project };
  }

  @PayloadMutation(
    () => ProjectPayload,
    "Turns web push off, and removes the keys and every browser's subscription.",
  )
  async pushSetupDelete(
    @Input(() => PushSetupDeleteInput) input: PushSetupDeleteInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await turnOffPush(context.services, project);
    return { project };
  }
}
