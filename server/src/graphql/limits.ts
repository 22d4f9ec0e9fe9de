import {
  type DocumentNode,
  type FragmentDefinitionNode,
  getNullableType,
  getOperationAST,
  getVariableValues,
  GraphQLError,
  type GraphQLSchema,
  isExecutableDefinitionNode,
  isListType,
  Kind,
  parse,
  type SelectionSetNode,
  type VariableDefinitionNode,
} from 'graphql';
import { type ComplexityEstimatorArgs, getComplexity } from 'graphql-query-complexity';
import { cut } from '../platform/cut.ts';

export const MAX_REQUEST_BYTES = 8 * 1024 * 1024;
const MAX_TOKENS = 50_000;
const MAX_DEPTH = 20;
const MAX_SELECTIONS = 3_000;
const MAX_REPEATS = 30;
const MAX_COST = 100_000;
/** A thousand subscribers who follow two hundred components each. */
const MAX_VALUES = 250_000;
const MAX_MESSAGE_LENGTH = 1000;
const ASSUMED_LIST_LENGTH = 10;

function refusal(code: string, message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code, http: { status: 400 } } });
}

function tooComplex(message: string): GraphQLError {
  return refusal('QUERY_TOO_COMPLEX', message);
}

/** Comes before validation, whose time grows with the square of a field's repeats. */
export function parseWithinLimits(query: string): DocumentNode {
  let document: DocumentNode;
  try {
    document = parse(query, { maxTokens: MAX_TOKENS });
  } catch (error) {
    // The parser recurses, so extreme nesting overflows its stack.
    if (!(error instanceof GraphQLError)) throw tooComplex('The query is nested too deeply.');
    throw Object.assign(error, { extensions: refusal('GRAPHQL_PARSE_FAILED', error.message).extensions });
  }
  checkShape(document);
  return document;
}

function checkShape(document: DocumentNode): void {
  const definitions = document.definitions.filter(isExecutableDefinitionNode);
  const fragments = fragmentsIn(document);
  let selections = 0;

  /** One place in the response: how often the query names it, and the places inside it. */
  interface Place {
    repeats: number;
    inside: Map<string, Place>;
  }

  function walk(selectionSet: SelectionSetNode | undefined, parent: Place, depth: number): void {
    for (const node of selectionSet?.selections ?? []) {
      const name = node.kind === Kind.FIELD ? (node.alias ?? node.name).value : '...';
      const place = parent.inside.get(name) ?? { repeats: 0, inside: new Map<string, Place>() };
      parent.inside.set(name, place);

      if (depth > MAX_DEPTH) throw tooComplex(`The query is more than ${MAX_DEPTH} levels deep.`);
      if (++selections > MAX_SELECTIONS)
        throw tooComplex(`The query has more than ${MAX_SELECTIONS} fields.`);
      if (++place.repeats > MAX_REPEATS) {
        throw tooComplex(`The query has a field, or fragments, more than ${MAX_REPEATS} times in one place.`);
      }

      if (node.kind === Kind.FIELD) walk(node.selectionSet, place, depth + 1);
      else if (node.kind === Kind.INLINE_FRAGMENT) walk(node.selectionSet, parent, depth);
      else walk(fragments.get(node.name.value)?.selectionSet, parent, depth);
    }
  }

  for (const { selectionSet } of definitions) walk(selectionSet, { repeats: 0, inside: new Map() }, 1);
}

/** Refuses a valid operation that could return too many values. */
export function checkCost(
  schema: GraphQLSchema,
  query: DocumentNode,
  request: { operationName?: string | null; variables?: Record<string, unknown> | null },
): void {
  const [operationName, variables] = [request.operationName ?? undefined, request.variables ?? {}];
  checkVariables(schema, getOperationAST(query, operationName)?.variableDefinitions ?? [], variables);
  let cost: number;
  try {
    cost = getComplexity({ schema, query, operationName, variables, estimators: [fieldCost] });
  } catch (error) {
    // Arguments are first read here.
    throw error instanceof GraphQLError ? refusal('BAD_USER_INPUT', error.message) : error;
  }
  if (cost > MAX_COST)
    throw tooComplex(`The query costs ${cost}, and the limit is ${MAX_COST}. Ask for smaller pages.`);
}

/** Stops at the first mistake. Left alone, graphql words each one, and quotes the whole value every time. */
function checkVariables(
  schema: GraphQLSchema,
  definitions: readonly VariableDefinitionNode[],
  variables: Record<string, unknown>,
): void {
  const values: unknown[] = [variables];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    const inside = Array.isArray(value) ? value : Object.values(value);
    if (values.length + inside.length > MAX_VALUES)
      throw tooComplex(`The variables have more than ${MAX_VALUES} values.`);
    for (const one of inside) values.push(one);
  }
  const [mistake] = getVariableValues(schema, definitions, variables, { maxErrors: 1 }).errors ?? [];
  if (!mistake) return;
  const { message, originalError } = mistake;
  const isLong = message.length > MAX_MESSAGE_LENGTH && originalError;
  throw refusal('BAD_USER_INPUT', cut(isLong ? originalError.message : message, MAX_MESSAGE_LENGTH));
}

function fieldCost({ field, args, childComplexity }: ComplexityEstimatorArgs): number {
  if (typeof field.extensions.complexity === 'number') return field.extensions.complexity + childComplexity;
  if (typeof args.first === 'number') return 1 + Math.max(args.first, 1) * childComplexity;
  const isUnpagedList = isListType(getNullableType(field.type)) && field.name !== 'nodes';
  return 1 + (isUnpagedList ? ASSUMED_LIST_LENGTH : 1) * childComplexity;
}

export function fragmentsIn({ definitions }: DocumentNode): Map<string, FragmentDefinitionNode> {
  return new Map(
    definitions.flatMap((node) => (node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node]] : [])),
  );
}
