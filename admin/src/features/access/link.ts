import { useLocation } from 'react-router';

/** A one-time link keeps its token in the fragment, which reaches no proxy's log. */
export function useLinkToken(): string {
  return new URLSearchParams(useLocation().hash.slice(1)).get('token') ?? '';
}
