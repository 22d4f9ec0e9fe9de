import { Ctx, Field, ID, InputType, ObjectType, Query, Resolver } from 'type-graphql';
import { renewMembersBrowser } from '../../audience/paging/browsers.ts';
import {
  renewBrowser,
  subscribeBrowser,
  subscriptionOfBrowser,
  unsubscribeBrowser,
} from '../../audience/subscribers/push/browsers.ts';
import { readSight } from '../../events/visibility.ts';
import { readLayout } from '../../page/content/layout.ts';
import { doc, optional } from '../describe.ts';
import { Input, PayloadMutation } from '../payload.ts';
import type { PublicContext } from './context.ts';
import { enterProject, projectWithoutPass } from './gate.ts';
import { RequestPayload } from './request-payload.ts';

@InputType(doc("A browser's push subscription."))
class PushBrowserInput {
  @Field(() => String, doc("The project's slug."))
  project!: string;

  @Field(() => String, doc("The subscription's `endpoint`."))
  endpoint!: string;

  @Field(() => String, doc("Its `keys.auth`, which proves that it is the caller's."))
  auth!: string;
}

@InputType(doc('The subscription to end.'))
class PushUnsubscribeInput extends PushBrowserInput {}

@InputType(doc("A browser's request to be told of public events."))
class PushSubscribeInput extends PushBrowserInput {
  @Field(() => String, doc("The subscription's `keys.p256dh`."))
  p256dh!: string;

  @Field(() => String, optional('The key that it was made with. One that has been replaced is refused.'))
  applicationServerKey?: string | null;

  @Field(() => [String], optional('Keys of components to follow. Without these or groups, all are followed.'))
  components?: string[] | null;

  @Field(() => [String], optional('Keys of groups to follow.'))
  groups?: string[] | null;

  @Field(() => ID, optional('An open incident to follow, beside whatever the browser follows already.'))
  incident?: string | null;

  @Field(() => String, optional("The browser's language."))
  language?: string | null;

  @Field(() => String, optional("The browser's time zone."))
  timeZone?: string | null;
}

@InputType(doc('A subscription that a browser has made in place of another.'))
class PushSuccessorInput {
  @Field(() => String, doc('Its `endpoint`, at the same push service.'))
  endpoint!: string;

  @Field(() => String, doc('Its `keys.auth`.'))
  auth!: string;

  @Field(() => String, doc('Its `keys.p256dh`.'))
  p256dh!: string;
}

@InputType(doc('The subscription that a browser has replaced.'))
class PushRenewInput extends PushBrowserInput {
  @Field(() => PushSuccessorInput, doc('The new one.'))
  successor!: PushSuccessorInput;
}

@ObjectType(doc('What a browser follows.'))
class PushSubscription {
  @Field(() => [String], doc('Keys of components.'))
  components!: string[];

  @Field(() => [String], doc('Keys of groups.'))
  groups!: string[];

  @Field(() => [ID], doc('Incidents.'))
  incidents!: string[];

  @Field(() => Boolean, doc('It hears of those incidents and nothing else.'))
  onlyIncidents!: boolean;
}

@Resolver()
export class BrowserResolver {
  @Query(() => PushSubscription, optional("The caller's own subscription, if it has one."))
  async pushSubscription(
    @Input(() => PushBrowserInput) input: PushBrowserInput,
    @Ctx() context: PublicContext,
  ): Promise<PushSubscription | null> {
    const { project, pass } = await enterProject(context, input);
    const subscriber = await subscriptionOfBrowser(context.services, project, input);
    if (!subscriber) return null;
    const { db } = context.services;
    const { components, groups } = await readLayout(
      db,
      project.id,
      await readSight(db, project.id, pass.groupIds),
    );
    const follows = new Set(subscriber.follows);
    const keysOf = (all: { id: string; key: string }[]): string[] =>
      all.filter(({ id }) => follows.has(id)).map(({ key }) => key);
    return { ...subscriber, components: keysOf(components), groups: keysOf(groups) };
  }

  @PayloadMutation(() => RequestPayload, 'Subscribes a browser, or changes what it follows.')
  async pushSubscribe(
    @Input(() => PushSubscribeInput) input: PushSubscribeInput,
    @Ctx() context: PublicContext,
  ): Promise<RequestPayload> {
    const { project, visitor } = await enterProject(context, input);
    await subscribeBrowser(context.services, project, input, visitor);
    return { ok: true };
  }

  @PayloadMutation(() => RequestPayload, "Moves the caller's own subscription to its successor.")
  async pushRenew(
    @Input(() => PushRenewInput) input: PushRenewInput,
    @Ctx() context: PublicContext,
  ): Promise<RequestPayload> {
    const project = await projectWithoutPass(context, input);
    if (!(await renewMembersBrowser(context.services, project, input)))
      await renewBrowser(context.services, project, input);
    return { ok: true };
  }

  @PayloadMutation(
    () => RequestPayload,
    "Ends the caller's own subscription. It answers alike if there is none.",
  )
  async pushUnsubscribe(
    @Input(() => PushUnsubscribeInput) input: PushUnsubscribeInput,
    @Ctx() context: PublicContext,
  ): Promise<RequestPayload> {
    await unsubscribeBrowser(context.services, await projectWithoutPass(context, input), input);
    return { ok: true };
  }
}
