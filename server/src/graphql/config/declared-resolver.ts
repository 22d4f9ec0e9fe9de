import { type ClassType, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../context.ts';
import { doc } from '../describe.ts';
import { loadOne } from '../loaders.ts';

const loadDeclaration = loadOne(
  ({ db }, subjects: string[]) => db.declaration.findMany({ where: { subject: { in: subjects } } }),
  (declaration) => declaration.subject,
);

/** Gives a type the field `declared`. */
export function declaredField(
  type: ClassType,
  subjectOf = ({ id }: { id: string }): string => id,
): ClassType {
  @Resolver(() => type)
  class DeclaredField {
    @FieldResolver(
      () => Boolean,
      doc('Whether the configuration file declares it, which makes it read-only.'),
    )
    async declared(@Root() row: { id: string }, @Ctx() context: Context): Promise<boolean> {
      return (await loadDeclaration(context, subjectOf(row))) !== null;
    }
  }
  return DeclaredField;
}
