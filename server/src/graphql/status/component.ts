import { Field, ID, Int, ObjectType } from 'type-graphql';
import { doc, optional } from '../describe.ts';
import { ComponentStatus } from '../enums.ts';
import { loadOne } from '../loaders.ts';

@ObjectType(doc('Components that are shown, and can be followed, together.'))
export class ComponentGroup {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('Its name in `group` arguments.'))
  key!: string;

  @Field(() => String, doc('Its name for readers.'))
  name!: string;

  @Field(() => Int, doc('Its place in the one order of groups and components.'))
  position!: number;
}

@ObjectType(doc('A part of the service.'))
export class Component {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('Its name in `component` arguments.'))
  key!: string;

  @Field(() => String, doc('Its name for readers.'))
  name!: string;

  @Field(() => String, optional('What it is, for readers.'))
  description!: string | null;

  @Field(() => Int, doc('Its place in the one order of groups and components.'))
  position!: number;

  @Field(
    () => ComponentStatus,
    doc('The worst of `ownStatus` and of what open public incidents and running maintenance give it.'),
  )
  status!: ComponentStatus;

  @Field(() => ComponentStatus, doc('What was set outside any incident.'))
  ownStatus!: ComponentStatus;

  @Field(() => Date, optional('When its status will be told, if that waits because it is flapping.'))
  tellAt!: Date | null;

  @Field(
    () => String,
    optional(
      'The day from which its uptime counts. If null, the day when it was added or first had trouble.',
    ),
  )
  startDate!: string | null;

  @Field(() => Date, optional('When it was archived. Null while it is in use.'))
  archivedAt!: Date | null;
}

export const loadGroup = loadOne(
  ({ db }, ids: string[]) => db.componentGroup.findMany({ where: { id: { in: ids } } }),
  (group) => group.id,
);
