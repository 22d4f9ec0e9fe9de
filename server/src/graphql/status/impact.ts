import { Field, InputType, ObjectType } from 'type-graphql';
import { doc, optional } from '../describe.ts';
import { ComponentStatus } from '../enums.ts';
import { Component } from './component.ts';

@ObjectType(doc('A time during which an incident gave a component a status. Uptime is counted from these.'))
export class Impact {
  @Field(() => Component, doc('The component.'))
  component!: Component;

  @Field(() => ComponentStatus, doc('The status.'))
  status!: ComponentStatus;

  @Field(() => Date, doc('When it began.'))
  since!: Date;

  @Field(() => Date, optional('When it ended. Null while it lasts.'))
  until!: Date | null;
}

@InputType(doc('A time during which an incident gave a component a status.'))
export class ImpactInput {
  @Field(() => String, doc("The component's key."))
  component!: string;

  @Field(() => ComponentStatus, doc('Any status but `OPERATIONAL`.'))
  status!: ComponentStatus;

  @Field(() => Date, optional("The incident's start unless given."))
  since?: Date | null;

  @Field(() => Date, optional('Unless given, it lasts as long as the incident.'))
  until?: Date | null;
}
