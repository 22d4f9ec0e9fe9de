import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { client, refresh } from './client.ts';

export interface UserError {
  field?: string[] | null;
  message: string;
}

/** The API's `userErrors`, thrown so that a form can put each at its field. */
export class Refusal extends Error {
  constructor(readonly userErrors: UserError[]) {
    super(userErrors.map((error) => error.message).join(' '));
  }
}

/** Runs a mutation and answers with its payload, once the screen shows the change. */
export async function mutate<Payload extends { userErrors: UserError[] }, Variables>(
  mutation: TypedDocumentNode<Record<string, Payload>, Variables>,
  ...[input]: Variables extends { input: infer Input } ? [input: Input] : []
): Promise<Payload> {
  const { data } = await client.mutate<Record<string, Payload>, OperationVariables>({
    mutation,
    variables: { input },
    fetchPolicy: 'no-cache',
  });
  const payload = Object.values(data!)[0]!;
  if (payload.userErrors.length > 0) throw new Refusal(payload.userErrors);
  await refresh();
  return payload;
}
