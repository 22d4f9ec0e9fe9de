import { closest, distance } from 'fastest-levenshtein';
import {
  analyzeSync,
  AssignTag,
  ForTag,
  TablerowTag,
  type Template as Node,
  toValue,
  toValueSync,
  type Variable,
} from 'liquidjs';
import { parseLiquid, TemplateError } from './liquid.ts';

/** In a sample, stands for a value of which nothing is known, so that every name below it passes. */
export const ANYTHING = Symbol('anything');

/** The values that a name has in the samples. */
type Examples = unknown[];
type Scope = Map<string, Examples>;

/**
 * Throws for a syntax error, or for the first variable that none of the samples has. It reads the template without
 * running it, so it sees every branch, and it follows names through `for` and `assign`.
 */
export function checkVariables(source: string, samples: object[]): void {
  const names = new Set(samples.flatMap((sample) => Object.keys(sample)));
  const scope: Scope = new Map([...names].map((name) => [name, below(samples, name)]));
  for (const node of parseLiquid(source)) visit(node, scope);
}

function visit(node: Node, scope: Scope): void {
  const [first = [ANYTHING]] = variablesIn(node).map((variable) => lookUp(variable, scope));

  for (const { content: name } of node.localScope?.() ?? []) {
    const isAlias = node instanceof AssignTag && /=\s*[\w.[\]]+\s*$/.test(node.token.content);
    scope.set(name, [...(scope.get(name) ?? []), ...(isAlias ? first : [ANYTHING])]);
  }

  const hidden = [...(node.blockScope?.() ?? [])].map((name) => [name, scope.get(name)] as const);
  for (const [name] of hidden) scope.set(name, [ANYTHING]);
  if (node instanceof ForTag || node instanceof TablerowTag) {
    const items = below(first, 0);
    if (items.length > 0) scope.set(node.variable, items);
  }

  for (const child of node.children ? toValueSync(node.children(false, true)) : []) visit(child, scope);

  for (const [name, examples] of hidden) {
    if (examples) scope.set(name, examples);
    else scope.delete(name);
  }
}

/** Those of the node itself, without its children's. */
function variablesIn(node: Node): Variable[] {
  const alone: Node = { token: node.token, render: () => {}, arguments: () => node.arguments?.() ?? [] };
  return Object.values(analyzeSync([alone]).variables).flat();
}

function lookUp(variable: Variable, scope: Scope): Examples {
  let examples: Examples = [Object.fromEntries([...scope.keys()].map((name) => [name, null]))];
  for (const [index, segment] of variable.segments.entries()) {
    if (typeof segment === 'object') return [ANYTHING];
    const found = index === 0 ? (scope.get(String(segment)) ?? []) : below(examples, segment);
    if (found.length === 0) {
      const hint = suggestion(String(segment), examples);
      throw new TemplateError(`unknown variable: ${String(variable)}${hint}`, variable.location.row);
    }
    examples = found;
  }
  return examples;
}

function below(examples: Examples, key: string | number): Examples {
  const found = examples.map(toValue).flatMap((value: unknown): Examples => {
    if (value === ANYTHING) return [ANYTHING];
    if (key === 'size') return [0];
    if (Array.isArray(value))
      return typeof key === 'number' || key === 'first' || key === 'last' ? value : [];
    return isRecord(value) && Object.hasOwn(value, key) ? [value[key]] : [];
  });
  return [...new Set(found)];
}

function suggestion(name: string, examples: Examples): string {
  const names = examples.filter(isRecord).flatMap((example) => Object.keys(example));
  const nearest = names.length > 0 && closest(name, names);
  return nearest && distance(name, nearest) <= 3 ? ` (did you mean ${nearest}?)` : '';
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
