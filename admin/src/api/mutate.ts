import { CombinedGraphQLErrors, type OperationVariables, type TypedDocumentNode } from '@apollo/client';
import { client, refresh } from './client.ts';

export interface UserError {
  code?: string;
  field?: string[] | null;
  message: string;
}

/** The API's `userErrors`, thrown so that a form can put each at its field. */
export class Refusal extends Error {
  constructor(readonly userErrors: UserError[]) {
    super(userErrors.map((error) => error.message).join(' '));
  }
}

/** No answer came, so the change may or may not have been made. */
export class LostAnswer extends Error {}

/** Runs a mutation and answers with its payload, once the screen shows the change. */
export async function mutate<Payload extends { userErrors: UserError[] }, Variables>(
  mutation: TypedDocumentNode<Record<string, Payload>, Variables>,
  ...[input]: Variables extends { input: infer Input } ? [input: Input] : []
): Promise<Payload> {
  const { data } = await client
    .mutate<Record<string, Payload>, OperationVariables>({
      mutation,
      variables: { input },
      fetchPolicy: 'no-cache',
    })
    .catch((error: Error) => {
      if (CombinedGraphQLErrors.is(error)) throw refusalOfTypes(error) ?? error;
      void refresh();
      throw new LostAnswer(error.message);
    });
  const payload = Object.values(data!)[0]!;
  if (payload.userErrors.length > 0) throw new Refusal(payload.userErrors);
  await refresh();
  return payload;
}

/** GraphQL itself refuses a value of the wrong type, and names its field only in the message. */
function refusalOfTypes({ message }: Error): Refusal | undefined {
  const path = / at "input\.([\w.[\]]+)"; /.exec(message)?.[1];
  if (!path) return undefined;
  const field = path.match(/\w+/g);
  if (message.includes('not to be null'))
    return new Refusal([{ code: 'REQUIRED', field, message: 'This cannot be empty.' }]);
  const words = message.includes('Int cannot')
    ? 'Use a whole number of up to 9 digits.'
    : 'This is not valid.';
  return new Refusal([{ code: 'INVALID', field, message: words }]);
}
