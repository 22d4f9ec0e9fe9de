import { type ClassType, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../context.ts';
import { doc } from '../describe.ts';
import { loadOne } from '../loaders.ts';

const loadGroup = loadOne(
  ({ db }, ids: string[]) => db.customerGroup.findMany({ where: { id: { in: ids } } }),
  (group) => group.id,
);

/** Gives a type the field `onlyFor`. */
export function onlyForField(type: ClassType): ClassType {
  @Resolver(() => type)
  class OnlyForField {
    @FieldResolver(
      () => [String],
      doc('The keys of the customer groups that alone see it, or none. A deleted group stands as its id.'),
    )
    onlyFor(@Root() row: { onlyFor: string[] }, @Ctx() context: Context): Promise<string[]> {
      return Promise.all(row.onlyFor.map(async (id) => (await loadGroup(context, id))?.key ?? id));
    }
  }
  return OnlyForField;
}
