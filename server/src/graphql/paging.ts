import { ArgsType, type ClassType, Field, Int, ObjectType } from 'type-graphql';
import { inputError } from '../platform/input.ts';
import { doc, optional } from './describe.ts';
import type { IdFormat } from './ids.ts';

const DEFAULT_PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 200;

/** Extend it to add a list's filters. */
@ArgsType()
export class PageArgs {
  @Field(() => Int, doc(`How many to return, from 1 to ${MAX_PAGE_SIZE}.`))
  first: number = DEFAULT_PAGE_SIZE;

  @Field(() => String, optional('The `endCursor` of the page before.'))
  after?: string | null;
}

@ObjectType(doc('Where a page ends.'))
class PageInfo {
  @Field(() => Boolean, doc('Whether more follow.'))
  hasNextPage!: boolean;

  @Field(() => String, optional('Pass it as `after` for the next page. Null on an empty page.'))
  endCursor!: string | null;
}

export interface Page<Row> {
  nodes: Row[];
  pageInfo: PageInfo;
}

/** The base of a paged list's type: `class IncidentConnection extends Connection(Incident) {}`. */
export function Connection<Node extends object>(node: ClassType<Node>): ClassType<Page<Node>> {
  @ObjectType()
  class NodeConnection {
    @Field(() => [node], doc('The items of this page.'))
    nodes!: Node[];

    @Field(() => PageInfo, doc('How to get the next page.'))
    pageInfo!: PageInfo;
  }
  return NodeConnection;
}

/** The parts of a Prisma query that select one page. `id` belongs in its `where`. */
interface PageQuery<Id> {
  id: { lt?: Id; gt?: Id };
  orderBy: { id: 'asc' | 'desc' };
  take: number;
}

/** Pages by id, newest first unless `order` is `asc`, so that a late page costs what the first does. */
export async function paginate<Id extends string | number | bigint, Row extends { id: Id }>(
  { first, after }: PageArgs,
  format: IdFormat<Id>,
  find: (query: PageQuery<Id>) => Promise<Row[]>,
  order: 'asc' | 'desc' = 'desc',
): Promise<Page<Row>> {
  if (first < 1 || first > MAX_PAGE_SIZE) {
    throw inputError('INVALID', ['first'], `"first" must be from 1 to ${MAX_PAGE_SIZE}.`);
  }
  const lastSeen = after ? format(Buffer.from(after, 'base64url').toString()) : undefined;
  if (lastSeen === null) throw inputError('INVALID', ['after'], '"after" is not a cursor of this list.');

  const id = order === 'asc' ? { gt: lastSeen } : { lt: lastSeen };
  const rows = await find({ id, orderBy: { id: order }, take: first + 1 });
  const nodes = rows.slice(0, first);
  const last = nodes.at(-1);
  const endCursor = last ? Buffer.from(String(last.id)).toString('base64url') : null;
  return { nodes, pageInfo: { hasNextPage: rows.length > first, endCursor } };
}
