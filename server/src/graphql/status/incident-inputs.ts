import { Field, ID, InputType } from 'type-graphql';
import { asCorrection, doc, forGroups, idempotency, optional } from '../describe.ts';
import { ComponentStatus, IncidentStatus, Severity } from '../enums.ts';
import { ImpactInput } from './impact.ts';
import { TeamDetails } from './incident.ts';

const promise = optional(
  'Promises the next public update by this time, within 30 days. The page and messages show it, and the team is reminded.',
);

@InputType(doc('A component, and the status to give it.'))
export class AffectedComponentInput {
  @Field(() => String, doc("The component's key."))
  component!: string;

  @Field(
    () => ComponentStatus,
    doc('Its status. One that an incident gives lasts while the incident is open.'),
  )
  status!: ComponentStatus;
}

@InputType(doc('A new incident.'))
export class IncidentOpenInput extends TeamDetails {
  @Field(() => String, doc("The project's slug."))
  project!: string;

  @Field(() => String, doc('What is wrong. Line breaks become spaces.'))
  title!: string;

  @Field(() => String, doc('The first update, in Markdown.'))
  body!: string;

  @Field(
    () => Severity,
    doc("How bad it is. Subscribers hear of `MINOR` and `INFO` after the project's `holdMinutes`."),
  )
  severity!: Severity;

  @Field(() => IncidentStatus, optional('`INVESTIGATING` unless given. `RESOLVED` needs `resolvedAt`.'))
  status?: IncidentStatus | null;

  @Field(() => [AffectedComponentInput], optional('None means the whole project.'))
  components?: AffectedComponentInput[] | null;

  @Field(() => Boolean, optional('Public unless true.'))
  internal?: boolean | null;

  @Field(() => String, optional('Where it came from, for routes to match. `manual` unless given.'))
  source?: string | null;

  @Field(() => Boolean, optional('True records it without telling anyone, until an update sets `notify`.'))
  silent?: boolean | null;

  @Field(() => Date, optional('Backdates its start.'))
  startedAt?: Date | null;

  @Field(() => Date, optional('Records, silently, an incident that is over. Needs `startedAt`.'))
  resolvedAt?: Date | null;

  @Field(() => Date, promise)
  nextUpdateBy?: Date | null;

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;

  @Field(() => [String], forGroups)
  onlyFor?: string[] | null;
}

@InputType(doc('One incident.'))
export class IncidentInput {
  @Field(() => ID, doc("The incident's id."))
  incident!: string;
}

/** What both a correction and an update can change. */
@InputType()
abstract class IncidentChanges extends TeamDetails {
  @Field(() => ID, doc("The incident's id."))
  incident!: string;

  @Field(() => String, optional('A new title.'))
  title?: string | null;

  @Field(
    () => [String],
    optional('The keys of components that it never affected. They get their uptime back.'),
  )
  notAffected?: string[] | null;
}

@InputType(doc('Corrections to an incident. What is left out stays as it is, and null removes a detail.'))
export class IncidentEditInput extends IncidentChanges {
  @Field(() => Date, optional('When it really began. Impacts that began with it move along.'))
  startedAt?: Date | null;

  @Field(
    () => Date,
    optional('When a resolved incident really ended. Impacts that ended with it move along.'),
  )
  resolvedAt?: Date | null;

  @Field(() => [ImpactInput], optional('Replaces all impacts of the components that it names.'))
  impacts?: ImpactInput[] | null;

  @Field(
    () => IncidentStatus,
    optional('The status that its latest update should have had. It cannot resolve or reopen.'),
  )
  status?: IncidentStatus | null;

  @Field(() => Severity, optional('The severity that it should have had since that last changed.'))
  severity?: Severity | null;

  @Field(() => Boolean, asCorrection)
  sendCorrection?: boolean | null;
}

@InputType(doc('An update to an incident. What is left out stays as it is.'))
export class IncidentUpdateInput extends IncidentChanges {
  @Field(() => String, doc('What is new, in Markdown.'))
  body!: string;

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

  @Field(
    () => Boolean,
    optional(
      'False keeps it from subscribers, unless the status, severity or components change. ' +
        'Only true tells them of an incident that is silent, or that ended before they heard of it.',
    ),
  )
  notify?: boolean | null;

  @Field(
    () => Boolean,
    optional(
      'True keeps it from subscribers even if the status, severity or components change. Only a resolution still goes to those who heard of the incident.',
    ),
  )
  silent?: boolean | null;

  @Field(() => Date, optional('Backdates it, as far as the update before.'))
  at?: Date | null;

  @Field(() => Date, optional('For the update that resolves it: when it ended, if that was earlier.'))
  resolvedAt?: Date | null;

  @Field(() => Date, promise)
  nextUpdateBy?: Date | null;

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;

  @Field(() => [String], forGroups)
  onlyFor?: string[] | null;
}

@InputType(doc('What the public is told of an internal incident.'))
export class IncidentPublishInput extends IncidentInput {
  @Field(() => String, doc('Its public title.'))
  title!: string;

  @Field(() => String, doc('Its first public update, in Markdown.'))
  body!: string;

  @Field(() => Date, promise)
  nextUpdateBy?: Date | null;

  @Field(
    () => Date,
    optional("When the impact began, for messages and uptime. The incident's start unless given."),
  )
  startedAt?: Date | null;

  @Field(() => Severity, optional('A new severity.'))
  severity?: Severity | null;

  @Field(() => [String], forGroups)
  onlyFor?: string[] | null;
}

@InputType(doc("A resolved incident's postmortem."))
export class IncidentPostmortemInput extends IncidentInput {
  @Field(() => String, doc('Markdown, and public.'))
  body!: string;

  @Field(
    () => Boolean,
    optional(
      'False tells nobody. If left out, the first version is told, to subscribers only if they heard of the incident.',
    ),
  )
  notify?: boolean | null;

  @Field(() => Boolean, asCorrection)
  sendCorrection?: boolean | null;

  @Field(() => Date, optional('The date to show with it. Unless given, when it was first published.'))
  publishedAt?: Date | null;

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;
}

@InputType(doc("A correction to an update's text."))
export class IncidentUpdateEditInput {
  @Field(() => ID, doc("The update's id."))
  update!: string;

  @Field(() => String, doc('Its whole text, in Markdown.'))
  body!: string;

  @Field(() => Boolean, asCorrection)
  sendCorrection?: boolean | null;
}
