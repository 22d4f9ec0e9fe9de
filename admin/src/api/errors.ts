import { CombinedGraphQLErrors } from '@apollo/client';
import { LostAnswer, Refusal, type UserError } from './mutate.ts';

export function isSignedOut(error: unknown): boolean {
  return CombinedGraphQLErrors.is(error) && error.errors[0]?.extensions?.code === 'UNAUTHENTICATED';
}

/** What the API found wrong with a mutation's input or a query's arguments. Trying again would not help. */
export function mistakesIn(error: unknown): UserError[] | undefined {
  if (error instanceof Refusal) return error.userErrors;
  if (!CombinedGraphQLErrors.is(error)) return undefined;
  return error.errors[0]?.extensions?.userErrors as UserError[] | undefined;
}

/** What went wrong, in words for the person at the screen. */
export function explain(error: unknown): string {
  if (isSignedOut(error))
    return 'You were signed out. Sign in again in another tab, and nothing here is lost.';
  if (error instanceof Refusal || CombinedGraphQLErrors.is(error)) return error.message;
  if (error instanceof LostAnswer)
    return `Belfry did not answer (${error.message}), so this may or may not have gone through. Check your connection and try again.`;
  const cause = error instanceof Error ? error.message : String(error);
  return `The request to Belfry failed (${cause}). Check your connection and try again.`;
}
