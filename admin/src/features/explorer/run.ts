import { Kind, OperationTypeNode, parse } from 'graphql';
import { createClient } from 'graphql-ws';
import { endpoint } from '../../api/client.ts';

export interface Request {
  query: string;
  /** As typed: JSON, or nothing. */
  variables: string;
  /** The place in the query that says which operation is meant, if it has several. */
  cursor: number;
}

/**
 * Runs an operation with the session's cookie, and gives each answer as the server sent it. It goes around the
 * console's client, which would add `__typename` and turn errors into exceptions.
 */
export async function* run(
  { query, variables, cursor }: Request,
  signal: AbortSignal,
): AsyncGenerator<unknown> {
  const document = parse(query);
  const operations = document.definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  const operation = operations.findLast(({ loc }) => loc!.start <= cursor) ?? operations[0];
  const payload = { query, variables: parseVariables(variables), operationName: operation?.name?.value };

  if (operation?.operation === OperationTypeNode.SUBSCRIPTION) {
    const answers = createClient({ url: endpoint.replace(/^http/, 'ws') }).iterate(payload);
    signal.addEventListener('abort', () => void answers.return?.());
    yield* answers;
    return;
  }
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(endpoint, { method: 'POST', headers, body: JSON.stringify(payload), signal });
  yield await response.json();
}

function parseVariables(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text.trim() || '{}') as Record<string, unknown>;
  } catch (cause) {
    throw new Error(`The variables are not JSON. ${(cause as Error).message}`, { cause });
  }
}
