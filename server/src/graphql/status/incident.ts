import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Tier } from '../../generated/prisma/enums.ts';
import { Author } from '../author.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { ComponentStatus, IncidentStatus, Severity } from '../enums.ts';
import { guard } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { Connection } from '../paging.ts';
import { Component } from './component.ts';

describeEnum(Tier, 'Tier', 'How much of the attention of the team something asks for.', {
  INTERRUPT: 'It should interrupt someone.',
  DIGEST: 'It can wait.',
});

export { Tier };

/** The base of every type and input that holds what only the team sees of an incident. */
@ObjectType()
@InputType('TeamDetailsInput')
export class TeamDetails {
  @Field(() => String, optional('For the team: what is going on, in short.'))
  summary?: string | null;

  @Field(() => String, optional('For the team: who is affected, and how.'))
  impact?: string | null;

  @Field(() => String, optional('For the team: why it happened.'))
  rootCause?: string | null;

  @Field(() => String, optional('For the team: what whoever is paged should do.'))
  recommendedAction?: string | null;

  @Field(() => String, optional('For routes to match, such as `production`.'))
  environment?: string | null;

  @Field(() => Tier, optional('For routes to match. An incident opens as `INTERRUPT` unless given another.'))
  tier?: Tier | null;
}

@ObjectType(doc('Something that went wrong, as a thread of updates.'))
export class Incident extends TeamDetails {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => Int, doc('Counts up from 1 within the project.'))
  number!: number;

  @Field(() => String, doc('What is wrong, in one line.'))
  title!: string;

  @Field(() => IncidentStatus, doc('How far the work has come.'))
  status!: IncidentStatus;

  @Field(() => Severity, doc('How bad it is.'))
  severity!: Severity;

  @Field(() => Boolean, doc('An internal incident reaches only the team, and changes no public status.'))
  internal!: boolean;

  @Field(() => Date, doc('When it began.'))
  startedAt!: Date;

  @Field(() => Date, optional('When it was resolved. Null while it is open.'))
  resolvedAt!: Date | null;

  @Field(() => String, optional('What it was called before it was published. For the team only.'))
  internalTitle!: string | null;

  @Field(
    () => String,
    doc('Where it came from: `manual`, `monitor`, a kind of alert source, or a name that its opener gave.'),
  )
  source!: string;

  @Field(() => String, optional('The key of the monitor that opened it.'))
  monitor!: string | null;

  @Field(() => Date, optional('When someone on the team took it on.'))
  acknowledgedAt!: Date | null;

  @Field(() => Date, optional('When subscribers will be told of it. Null unless it is being held.'))
  heldUntil!: Date | null;

  @Field(() => Boolean, doc('It was recorded silently, and nobody has been told of it since.'))
  silent!: boolean;

  @Field(() => Boolean, doc('It was imported while open, so subscribers count as having heard of it.'))
  toldElsewhere!: boolean;

  @Field(() => String, optional('Its public postmortem, in Markdown.'))
  postmortem!: string | null;

  @Field(
    () => Date,
    optional('The date of its postmortem: when it was first published, unless another was set.'),
  )
  postmortemAt!: Date | null;

  @Field(
    () => Date,
    optional('When it was retracted. Only the team sees it then, and it counts for nothing.'),
  )
  retractedAt!: Date | null;
}

@ObjectType(doc('A page of incidents.'))
export class IncidentConnection extends Connection(Incident) {}

@ObjectType(doc("One entry of an incident's timeline."))
export class IncidentUpdate {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('Markdown.'))
  body!: string;

  @Field(() => IncidentStatus, doc("The incident's status from this update on."))
  status!: IncidentStatus;

  @Field(() => Severity, doc("The incident's severity from this update on."))
  severity!: Severity;

  @Field(() => Boolean, doc('An internal update reaches only the team.'))
  internal!: boolean;

  @Field(() => Author, optional('Who wrote it. Null where an earlier version did not record that.'))
  madeBy!: unknown;

  @Field(() => Date, doc('When it was written.'))
  createdAt!: Date;

  @Field(() => Date, optional('The time by which it promised the next update.'))
  nextUpdateBy!: Date | null;

  @Field(() => Date, optional('When its text was last corrected.'))
  editedAt!: Date | null;

  @Field(() => Date, optional('When it was retracted. Only the team sees it then.'))
  retractedAt!: Date | null;
}

@ObjectType(doc('A component that an incident has affected.'))
export class AffectedComponent {
  @Field(() => Component, doc('The component.'))
  component!: Component;

  @Field(() => ComponentStatus, doc('The status that the incident gives it while open.'))
  status!: ComponentStatus;
}

export const incidentUpdateGuard = guard('update', uuidId, async (db, id) => {
  const update = await db.incidentUpdate.findUnique({ where: { id }, include: { incident: true } });
  return update && { id, threadId: update.incidentId, projectId: update.incident.projectId };
});

export const incidentGuard = guard('incident', uuidId, (db, id) => db.incident.findUnique({ where: { id } }));
