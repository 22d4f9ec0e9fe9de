import { Field, InputType, ObjectType } from 'type-graphql';
import type { Medium } from '../../messages/content.ts';
import { languages } from '../../messages/languages/index.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { InProject } from '../projects/project.ts';

export const MessageMedium = { MAIL: 'mail', SMS: 'sms', CHAT: 'chat', PUSH: 'push' };

describeEnum(MessageMedium, 'MessageMedium', 'Channels that share a wording and a switch.', {
  MAIL: 'Mail to subscribers, members and lists.',
  SMS: 'Text messages.',
  CHAT: 'Chat, webhooks, pagers and scripts.',
  PUSH: 'Web push.',
});

@ObjectType(doc('A name that a template can use.'))
class TemplateVariable {
  @Field(() => String, doc('As it is written between `{{` and `}}`.'))
  name!: string;

  @Field(() => String, doc('What it holds.'))
  description!: string;
}

@ObjectType(doc('One way in which an event type is sent.'))
class MessageTypeMedium {
  @Field(() => MessageMedium, doc('Which way.'))
  medium!: Medium;

  @Field(() => Boolean, doc('Whether it is switched on.'))
  on!: boolean;

  @Field(() => [String], doc('The languages in which the project has its own template.'))
  editedLanguages!: string[];
}

@ObjectType(doc('An event type that a project can word.'))
export class MessageType {
  @Field(() => String, doc('Such as `incident.opened`.'))
  type!: string;

  @Field(() => String, doc('When it is sent.'))
  description!: string;

  @Field(() => Boolean, doc('Whether the project declared it.'))
  custom!: boolean;

  @Field(() => Boolean, doc('False for a mail-only type, which is always on.'))
  switchable!: boolean;

  @Field(() => Boolean, doc('Whether it goes to subscribers as well as to the team.'))
  forSubscribers!: boolean;

  @Field(
    () => String,
    optional(
      'The type whose mail template members get for such an event, outside their digest. Null for a mail-only type.',
    ),
  )
  membersGet!: string | null;

  @Field(() => [TemplateVariable], doc('What its templates can name.'))
  variables!: TemplateVariable[];

  @Field(() => [MessageTypeMedium], doc('The ways in which it is sent.'))
  media!: MessageTypeMedium[];
}

@ObjectType(doc('The wording of one event type, medium and language, as Liquid.'))
export class Template {
  @Field(() => String, doc('Gives the subject or heading, as plain text.'))
  title!: string;

  @Field(() => String, doc('Gives the rest, as Markdown.'))
  body!: string;

  @Field(() => Boolean, doc("Whether it is the project's own, and not the default."))
  edited!: boolean;
}

@InputType(doc("One medium of one of a project's event types."))
class MessageChoiceInput extends InProject {
  @Field(() => String, doc('Such as `incident.opened`.'))
  eventType!: string;

  @Field(() => MessageMedium, doc('A mail-only type has just `MAIL`.'))
  medium!: Medium;
}

@InputType(doc('A switch and its new position.'))
export class MessageSwitchUpdateInput extends MessageChoiceInput {
  @Field(() => Boolean, doc('Whether to send it this way.'))
  on!: boolean;
}

const languageCodes = new Intl.ListFormat('en', { type: 'disjunction' }).format(
  [...languages.keys()].map((code) => `\`${code}\``),
);

@InputType(doc('Names one template.'))
export class TemplateKeyInput extends MessageChoiceInput {
  @Field(() => String, doc(`${languageCodes}.`))
  language!: string;
}

@InputType(doc("A project's own wording."))
export class TemplateSaveInput extends TemplateKeyInput {
  @Field(() => String, doc('Liquid that gives the subject or heading, as plain text.'))
  title!: string;

  @Field(() => String, doc('Liquid that gives the rest, as Markdown. At most 20,000 characters.'))
  body!: string;
}
