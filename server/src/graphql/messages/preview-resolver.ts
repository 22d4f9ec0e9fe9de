import { GraphQLJSON } from 'graphql-scalars';
import { Ctx, Field, InputType, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { previewTemplate } from '../../messages/preview.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { Input, Payload, withUserErrors } from '../payload.ts';
import { TemplateSaveInput } from './template.ts';

@InputType(doc('A template to try, saved or not.'))
class TemplatePreviewInput extends TemplateSaveInput {
  @Field(() => Boolean, { ...doc('Leaves out what is only for the team.'), defaultValue: false })
  forSubscribers!: boolean;

  @Field(() => GraphQLJSON, optional('For a custom event type: the data to try it with.'))
  data?: unknown;
}

@ObjectType(doc('A value that a chat card shows under a label.'))
class LabelledText {
  @Field(() => String, doc("In the reader's language."))
  label!: string;

  @Field(() => String, doc('Plain text.'))
  value!: string;
}

@ObjectType(doc('An event, put into words.'))
export class PreviewMessage {
  @Field(() => String, doc('The subject or heading.'))
  title!: string;

  @Field(() => String, doc('The plain text. Of a mail or an SMS, all of it.'))
  text!: string;

  @Field(() => String, optional('The HTML of a mail.'))
  html!: string | null;

  @Field(() => Int, optional('How many parts an SMS is billed as.'))
  segments?: number;

  @Field(() => String, doc('The colour of its bar, as `#rrggbb`.'))
  color!: string;

  @Field(() => [LabelledText], doc('Short values that a chat card shows side by side.'))
  facts!: LabelledText[];

  @Field(() => [LabelledText], doc('Longer values of a chat card.'))
  sections!: LabelledText[];

  @Field(() => String, doc('The label of its link.'))
  linkLabel!: string;
}

@ObjectType(doc('What a template gives, or what is wrong with it.'))
class TemplatePreview extends Payload {
  @Field(() => PreviewMessage, optional('Null if there are errors.'))
  message?: PreviewMessage;
}

@Resolver()
export class PreviewResolver {
  // Rendering takes time, so a request has room for only a few.
  @Query(() => TemplatePreview, {
    ...doc('Tries a template on a sample event. For admins.'),
    complexity: 20_000,
  })
  templatePreview(
    @Input(() => TemplatePreviewInput) input: TemplatePreviewInput,
    @Ctx() context: Context,
  ): Promise<TemplatePreview> {
    return withUserErrors({}, async () => {
      const project = await projectGuard.require(context, input.project, 'ADMIN');
      return { message: await previewTemplate(context.services, project, input) };
    });
  }
}
