import { Ctx, Field, FieldResolver, InputType, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { cancelHeld, heldEvents, releaseHeld } from '../../ledger/held.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, Project } from '../projects/project.ts';
import { Event } from './event.ts';

const EVENTS_LISTED = 50;

@ObjectType(doc('What was waiting in a backup that was restored. None of it is sent until an admin says so.'))
class HeldMessages {
  @Field(() => Int, doc('How many events are held.'))
  eventCount!: number;

  @Field(
    () => Int,
    doc('How many messages they have. It grows while a worker plans those that were not yet planned.'),
  )
  messageCount!: number;

  @Field(() => [Event], doc(`The newest ${EVENTS_LISTED}. Each can be resumed or cancelled by itself.`))
  events!: Event[];
}

@InputType(doc('The project whose held messages are meant.'))
class HeldMessagesInput extends InProject {}

@Resolver(() => Project)
export class HeldResolver {
  @FieldResolver(
    () => HeldMessages,
    optional('The messages that are held since a restore. Null if there are none.'),
  )
  async heldMessages(@Root() project: Project, @Ctx() { services }: Context): Promise<HeldMessages | null> {
    const held = await heldEvents(services.db, project.id);
    if (held.length === 0) return null;
    const listed = held.slice(0, EVENTS_LISTED).map(({ id }) => id);
    return {
      eventCount: held.length,
      messageCount: held.reduce((sum, { messages }) => sum + messages, 0),
      events: await services.db.event.findMany({ where: { id: { in: listed } }, orderBy: { id: 'desc' } }),
    };
  }

  @PayloadMutation(() => Payload, 'Sends all messages that are held since a restore. Needs the admin role.')
  async heldMessagesRelease(
    @Input(() => HeldMessagesInput) input: HeldMessagesInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    await releaseHeld(context.services, (await projectGuard.require(context, input.project, 'ADMIN')).id);
    return {};
  }

  @PayloadMutation(
    () => Payload,
    'Skips all messages that are held since a restore, for good. Needs the admin role.',
  )
  async heldMessagesCancel(
    @Input(() => HeldMessagesInput) input: HeldMessagesInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    await cancelHeld(context.services, (await projectGuard.require(context, input.project, 'ADMIN')).id);
    return {};
  }
}
