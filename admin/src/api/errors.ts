import { CombinedGraphQLErrors } from '@apollo/client';
import { Refusal } from './mutate.ts';

export function isSignedOut(error: unknown): boolean {
  return CombinedGraphQLErrors.is(error) && error.errors[0]?.extensions?.code === 'UNAUTHENTICATED';
}

/** What went wrong, in words for the person at the screen. */
export function explain(error: unknown): string {
  if (isSignedOut(error))
    return 'You were signed out. Sign in again in another tab, and nothing here is lost.';
  if (error instanceof Refusal || CombinedGraphQLErrors.is(error)) return error.message;
  const cause = error instanceof Error ? error.message : String(error);
  return `The request to Belfry failed (${cause}). Check your connection and try again.`;
}
