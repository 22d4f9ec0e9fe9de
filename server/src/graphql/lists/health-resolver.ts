import { Ctx, Field, FieldResolver, InputType, Int, ObjectType, Resolver, Root } from 'type-graphql';
import type { SegmentFilter } from '../../audience/subscribers/segments.ts';
import type {
  Delivery as DeliveryRow,
  Project as ProjectRow,
  Subscriber as SubscriberRow,
} from '../../generated/prisma/client.ts';
import { failingWebhooks, latestDeliveries } from '../../lists/health/health.ts';
import { hookUrlsOf, replaceHookUrls } from '../../lists/health/hooks.ts';
import type { Context } from '../context.ts';
import { doc } from '../describe.ts';
import { projectGuard, requireRole } from '../guards.ts';
import { Delivery } from '../ledger/delivery.ts';
import { loadMany } from '../loaders.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { InProject, Project, ProjectPayload } from '../projects/project.ts';
import { Subscriber } from '../subscribers/subscriber.ts';
import { countSubscribers } from '../subscribers/subscriber-resolver.ts';

@ObjectType(doc("How many of a project's subscribers are in each state."))
class ListHealth {
  @Field(() => Int, doc('They are told.'))
  active!: number;

  @Field(() => Int, doc('They have not confirmed their address.'))
  unconfirmed!: number;

  @Field(() => Int, doc('Their address bounced, or their webhook was disabled.'))
  bounced!: number;

  @Field(() => Int, doc('They reported a mail as spam.'))
  complained!: number;

  @Field(() => Int, doc('They replied STOP.'))
  stopped!: number;

  @Field(() => Int, doc('They left.'))
  unsubscribed!: number;
}

@ObjectType(doc('Where a relay reports bounces and complaints.'))
class BounceHooks {
  @Field(
    () => String,
    doc('Takes a whole mail: a bounce report (RFC 3464) or a complaint (RFC 5965). It is secret.'),
  )
  reportUrl!: string;

  @Field(() => String, doc('Takes JSON such as `{"email": "…", "type": "bounce"}`. It is secret.'))
  jsonUrl!: string;

  @Field(() => String, doc("Takes Resend's callbacks, signed with the secret in the mail settings."))
  resendUrl!: string;
}

@InputType(doc('A project whose hooks are to be replaced.'))
class BounceHooksReplaceInput extends InProject {}

const loadLatest = loadMany(
  ({ db }, ids: number[]) => latestDeliveries(db, ids),
  (delivery) => delivery.recipientId,
);

@Resolver(() => Subscriber)
export class DeliveriesOfSubscriber {
  @FieldResolver(() => [Delivery], doc('Their ten newest deliveries, newest first.'))
  latestDeliveries(@Root() subscriber: SubscriberRow, @Ctx() context: Context): Promise<DeliveryRow[]> {
    return loadLatest(context, subscriber.id);
  }
}

@Resolver(() => Project)
export class ListHealthResolver {
  @FieldResolver(() => ListHealth, doc('Its subscribers by state. For admins.'))
  async listHealth(@Root() project: ProjectRow, @Ctx() context: Context): Promise<ListHealth> {
    requireRole(context, project.id, 'ADMIN');
    const count = (filter: SegmentFilter): Promise<number> => countSubscribers(context, project.id, filter);
    const [active, unconfirmed, bounced, complained, stopped, unsubscribed] = await Promise.all([
      count({ state: 'ACTIVE' }),
      count({ state: 'UNCONFIRMED' }),
      count({ state: 'SUPPRESSED', suppression: 'GONE' }),
      count({ state: 'SUPPRESSED', suppression: 'COMPLAINT' }),
      count({ state: 'SUPPRESSED', suppression: 'OPT_OUT' }),
      count({ state: 'UNSUBSCRIBED' }),
    ]);
    return { active, unconfirmed, bounced, complained, stopped, unsubscribed };
  }

  @FieldResolver(
    () => [Subscriber],
    doc('Up to 100 active webhook subscribers whose last try failed. For admins.'),
  )
  failingWebhooks(@Root() project: ProjectRow, @Ctx() context: Context): Promise<SubscriberRow[]> {
    requireRole(context, project.id, 'ADMIN');
    return failingWebhooks(context.services.db, project.id);
  }

  @FieldResolver(() => BounceHooks, doc('Where its relay reports bounces and complaints. For admins.'))
  bounceHooks(@Root() project: ProjectRow, @Ctx() context: Context): Promise<BounceHooks> {
    requireRole(context, project.id, 'ADMIN');
    return hookUrlsOf(context.services, project.id);
  }

  @PayloadMutation(
    () => ProjectPayload,
    "Replaces the secret URLs of a project's bounce hooks. The old ones stop working.",
  )
  async bounceHooksReplace(
    @Input(() => BounceHooksReplaceInput) input: BounceHooksReplaceInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await replaceHookUrls(context.services, project.id);
    return { project };
  }
}
