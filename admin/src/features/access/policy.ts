import { type Result, useApiQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { SignInPolicyQuery } from '../../generated/graphql.ts';

const SignInPolicy = graphql(`
  query SignInPolicy {
    signInPolicy {
      passwords
      codesRequired
      signOnUrl
      codeSetupNeeded
    }
  }
`);

export type Policy = SignInPolicyQuery['signInPolicy'];

export function useSignInPolicy(): Result<Policy> {
  const { data, error } = useApiQuery(SignInPolicy, {});
  return { data: data?.signInPolicy, error };
}
