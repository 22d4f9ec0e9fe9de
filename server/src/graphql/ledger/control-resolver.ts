import { Ctx, Field, ID, InputType, Resolver } from 'type-graphql';
import type { Sending } from '../../generated/prisma/enums.ts';
import { roleToControl, setSending } from '../../ledger/control.ts';
import type { Context } from '../context.ts';
import { doc } from '../describe.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { eventGuard, EventPayload } from './event.ts';

@InputType(doc('One event.'))
class EventIdInput {
  @Field(() => ID, doc('Its id.'))
  event!: string;
}

async function set(
  context: Context,
  { event }: EventIdInput,
  sending: Exclude<Sending, 'HELD'>,
): Promise<EventPayload> {
  const found = await eventGuard.require(context, event, 'RESPONDER');
  await eventGuard.require(context, event, roleToControl(found));
  return { event: await setSending(context.services, found, sending) };
}

@Resolver()
export class ControlResolver {
  @PayloadMutation(
    () => EventPayload,
    "Holds an event's unsent deliveries, except where a newer message waits behind one. Needs its `controlRole`.",
  )
  eventPause(@Input(() => EventIdInput) input: EventIdInput, @Ctx() context: Context): Promise<EventPayload> {
    return set(context, input, 'PAUSED');
  }

  @PayloadMutation(() => EventPayload, 'Lets a paused or held event go on. Needs its `controlRole`.')
  eventResume(
    @Input(() => EventIdInput) input: EventIdInput,
    @Ctx() context: Context,
  ): Promise<EventPayload> {
    return set(context, input, 'RUNNING');
  }

  @PayloadMutation(
    () => EventPayload,
    "Skips an event's unsent deliveries for good. Needs its `controlRole`.",
  )
  eventCancel(
    @Input(() => EventIdInput) input: EventIdInput,
    @Ctx() context: Context,
  ): Promise<EventPayload> {
    return set(context, input, 'CANCELLED');
  }
}
