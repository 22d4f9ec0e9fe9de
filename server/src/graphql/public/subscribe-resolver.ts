import { Ctx, Field, ID, InputType, Resolver } from 'type-graphql';
import { kindsInForm } from '../../audience/subscribers/kinds.ts';
import { type MailForm, submitForm } from '../../audience/subscribers/requests.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { Input, PayloadMutation } from '../payload.ts';
import type { PublicContext } from './context.ts';
import { enterProject } from './gate.ts';
import { RequestPayload } from './request-payload.ts';

@InputType()
export class SignUpChoicesInput {
  @Field(() => String, doc("The project's slug."))
  project!: string;

  @Field(() => [String], optional('Keys of components to follow. Without these or groups, all are followed.'))
  components?: string[] | null;

  @Field(() => [String], optional('Keys of groups to follow, with whatever is added to them later.'))
  groups?: string[] | null;

  @Field(() => ID, optional('An open incident to follow, instead of components.'))
  incident?: string | null;

  @Field(
    () => String,
    optional("A tag such as `de-AT`. With an unknown one, the project's language is used."),
  )
  language?: string | null;

  @Field(
    () => String,
    optional("A zone such as `Europe/Vienna`. With an unknown one, the project's is used."),
  )
  timeZone?: string | null;

  @Field(() => String, optional('A trap for robots: a request that fills it in is dropped.'))
  website?: string | null;
}

@InputType(doc('A request to be told of public events.'))
class SubscribeInput extends SignUpChoicesInput {
  @Field(() => String, doc('The address that is asked to confirm.'))
  email!: string;

  @Field(() => String, optional("The subscriber's name, of 200 characters at most."))
  name?: string | null;
}

@InputType(doc('A request to have public events posted to a URL. The address is its contact.'))
class WebhookSubscribeInput extends SubscribeInput {
  @Field(() => String, doc('A public HTTPS URL.'))
  url!: string;
}

const chatKinds = kindsInForm('chat');
const ChatService = Object.fromEntries(chatKinds.map(({ name }) => [name.toUpperCase(), name]));

describeEnum(
  ChatService,
  'ChatService',
  'Where a chat channel is.',
  Object.fromEntries(chatKinds.map(({ name, channel }) => [name.toUpperCase(), `${channel.label}.`])),
);

@InputType(doc('A request to have public events posted in a chat channel. The address is its contact.'))
class ChatSubscribeInput extends SubscribeInput {
  @Field(() => ChatService, doc('Where the channel is.'))
  service!: string;

  @Field(
    () => String,
    doc("The URL of the channel's incoming webhook. It is stored encrypted, and never shown."),
  )
  url!: string;
}

@Resolver()
export class SubscribeResolver {
  @PayloadMutation(
    () => RequestPayload,
    'Mails a link that confirms a subscription. It answers alike for every address, unless the project chose to ' +
      'report a subscribed one as TAKEN. NOT_ALLOWED means that e-mail subscriptions are off.',
  )
  subscribe(
    @Input(() => SubscribeInput) input: SubscribeInput,
    @Ctx() context: PublicContext,
  ): Promise<RequestPayload> {
    return submit(context, 'subscribe', input);
  }

  @PayloadMutation(() => RequestPayload, 'The same for a webhook. Confirming it shows its signing secret.')
  webhookSubscribe(
    @Input(() => WebhookSubscribeInput) input: WebhookSubscribeInput,
    @Ctx() context: PublicContext,
  ): Promise<RequestPayload> {
    return submit(context, 'webhook', input);
  }

  @PayloadMutation(() => RequestPayload, 'The same for a chat channel.')
  chatSubscribe(
    @Input(() => ChatSubscribeInput) input: ChatSubscribeInput,
    @Ctx() context: PublicContext,
  ): Promise<RequestPayload> {
    return submit(context, 'chat', input);
  }
}

async function submit(
  context: PublicContext,
  form: MailForm,
  input: SubscribeInput,
): Promise<RequestPayload> {
  const { project, visitor } = await enterProject(context, input);
  return { ok: true, ...(await submitForm(context.services, project, form, input, visitor)) };
}
