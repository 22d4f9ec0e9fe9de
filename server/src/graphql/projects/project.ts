import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { doc, optional } from '../describe.ts';
import { Notation } from '../enums.ts';
import { Payload } from '../payload.ts';

/** Other features add their fields with a `@Resolver(() => Project)` of their own. */
@ObjectType(doc('One status page and its audience.'))
export class Project {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('Its name in URLs and in `project` arguments.'))
  slug!: string;

  @Field(() => String, doc('The name of the service, as readers know it.'))
  name!: string;

  @Field(() => String, optional('Where links point instead of the hosted status page.'))
  statusPageUrl!: string | null;

  @Field(() => String, doc('The language for readers who chose none, such as `en`.'))
  language!: string;

  @Field(() => String, doc('The time zone for readers who chose none, such as `Europe/Berlin`.'))
  timeZone!: string;

  @Field(() => Notation, doc('How it writes a severity.'))
  notation!: Notation;

  @Field(() => Int, doc('How long subscribers wait to hear of a minor or info incident. 0 is not at all.'))
  holdMinutes!: number;

  @Field(
    () => Int,
    doc('How long a flapping component must stay in trouble before that is told. 0 tells every change.'),
  )
  flapMinutes!: number;

  @Field(() => Int, doc("How long subscribers' messages wait, so that they can be undone. 0 sends at once."))
  sendDelaySeconds!: number;

  @Field(
    () => Int,
    doc('How long an open public incident goes without an update before the team is reminded. 0 is never.'),
  )
  reminderMinutes!: number;

  @Field(
    () => Boolean,
    doc("Whether the installation's model, if there is one, writes summaries and drafts for it."),
  )
  useModel!: boolean;

  @Field(() => Boolean, doc('In rehearsal, messages are captured in the Mailbox instead of being sent.'))
  rehearsal!: boolean;

  @Field(() => Date, doc('When it was created.'))
  createdAt!: Date;
}

@ObjectType(doc('The result of a change to a project.'))
export class ProjectPayload extends Payload {
  @Field(() => Project, optional('The project as it now is.'))
  project?: Project;
}

/** The base of every input that names its project. */
@InputType()
export class InProject {
  @Field(() => String, doc("The project's slug."))
  project!: string;
}
