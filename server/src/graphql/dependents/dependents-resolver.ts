import { Arg, Ctx, Field, FieldResolver, ObjectType, Resolver, Root } from 'type-graphql';
import { type Deletable, dependentsOf } from '../../dependents/dependents.ts';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import type { Context } from '../context.ts';
import { describeEnum, doc, enumOf } from '../describe.ts';
import { requireRole } from '../guards.ts';
import { Project } from '../projects/project.ts';

const meanings: Record<Deletable, string> = {
  COMPONENT: 'A component, by its key.',
  COMPONENT_GROUP: 'A group of components, by its key.',
  MONITOR: 'A monitor, by its key.',
  ALERT_SOURCE: 'An alert source, by its id.',
  DESTINATION: 'A destination, by its id.',
  CUSTOM_EVENT_TYPE: 'A custom event type, by its name.',
};
const kinds = enumOf(meanings);
describeEnum(kinds, 'Deletable', 'Something that others can depend on.', meanings);

@ObjectType(doc('Something that depends on what is to be deleted.'))
class Dependent {
  @Field(() => String, doc('What it is, in words for a person.'))
  name!: string;

  @Field(() => String, doc('What the deletion does to it.'))
  consequence!: string;

  @Field(() => Boolean, doc('Whether the deletion is refused until this is changed.'))
  blocks!: boolean;
}

@Resolver(() => Project)
export class DependentsResolver {
  @FieldResolver(
    () => [Dependent],
    doc('What deleting something would affect. Nothing is deleted. For admins.'),
  )
  dependents(
    @Root() project: ProjectRow,
    @Arg('kind', () => kinds, doc('What is to be deleted.')) kind: Deletable,
    @Arg('key', () => String, doc('Its key, id or name.')) key: string,
    @Ctx() context: Context,
  ): Promise<Dependent[]> {
    requireRole(context, project.id, 'ADMIN');
    return dependentsOf(context.services.db, project.id, kind, key);
  }
}
