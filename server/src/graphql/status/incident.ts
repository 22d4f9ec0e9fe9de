import { Field, ID, Int, ObjectType } from 'type-graphql';
import { doc, optional } from '../describe.ts';
import { ComponentStatus, IncidentStatus, Severity } from '../enums.ts';
import { guard } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { Connection } from '../paging.ts';
import { Component } from './component.ts';

@ObjectType(doc('Something that went wrong, as a thread of updates.'))
export class Incident {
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

  @Field(() => Date, doc('When it was opened.'))
  startedAt!: Date;

  @Field(() => Date, optional('When it was resolved. Null while it is open.'))
  resolvedAt!: Date | null;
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

  @Field(() => Date, doc('When it was written.'))
  createdAt!: Date;
}

@ObjectType(doc('A component that an incident has affected.'))
export class AffectedComponent {
  @Field(() => Component, doc('The component.'))
  component!: Component;

  @Field(() => ComponentStatus, doc('The status that the incident gives it while open.'))
  status!: ComponentStatus;
}

export const incidentGuard = guard('incident', uuidId, (db, id) => db.incident.findUnique({ where: { id } }));
