import { Field, ID, InputType } from 'type-graphql';
import { doc, optional } from '../describe.ts';
import { ComponentStatus, IncidentStatus, Severity } from '../enums.ts';
import { InProject } from '../projects/project.ts';

const idempotency = optional(
  'Repeating a call with the same key returns the first result and tells nobody again.',
);

@InputType(doc('The status that an incident gives a component.'))
class AffectedComponentInput {
  @Field(() => String, doc("The component's key."))
  component!: string;

  @Field(() => ComponentStatus, doc('Its status while the incident is open.'))
  status!: ComponentStatus;
}

@InputType(doc('A new incident.'))
export class IncidentOpenInput extends InProject {
  @Field(() => String, doc('What is wrong. Line breaks become spaces.'))
  title!: string;

  @Field(() => String, doc('The first update, in Markdown.'))
  body!: string;

  @Field(() => Severity, doc('How bad it is.'))
  severity!: Severity;

  @Field(() => IncidentStatus, optional('`INVESTIGATING` unless given. It cannot be `RESOLVED`.'))
  status?: IncidentStatus | null;

  @Field(() => [AffectedComponentInput], optional('None means the whole project.'))
  components?: AffectedComponentInput[] | null;

  @Field(() => Boolean, optional('Public unless true.'))
  internal?: boolean | null;

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;
}

@InputType(doc('An update to an incident. What is left out stays as it is.'))
export class IncidentUpdateInput {
  @Field(() => ID, doc("The incident's id."))
  incident!: string;

  @Field(() => String, doc('What is new, in Markdown.'))
  body!: string;

  @Field(() => String, optional('A new title.'))
  title?: string | null;

  @Field(() => IncidentStatus, optional('`RESOLVED` resolves it. Any other reopens a resolved incident.'))
  status?: IncidentStatus | null;

  @Field(() => Severity, optional('A new severity.'))
  severity?: Severity | null;

  @Field(
    () => [AffectedComponentInput],
    optional('Components to add or change. Those left out stay as they are; `OPERATIONAL` releases one.'),
  )
  components?: AffectedComponentInput[] | null;

  @Field(() => Boolean, optional('True makes it a note for the team, which can change nothing public.'))
  internal?: boolean | null;

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;
}
