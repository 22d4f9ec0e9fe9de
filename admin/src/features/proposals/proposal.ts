import { refresh } from '../../api/client.ts';
import { graphql } from '../../generated/gql.ts';
import type { ProposalQuery } from '../../generated/graphql.ts';

export const Query = graphql(`
  query Proposal($slug: String!, $id: ID!) {
    project(slug: $slug) {
      proposal(id: $id) {
        ...ListedProposal
        version
        reason
        decidedAt
        decidedBy {
          ...Author
        }
        editedBy {
          ...Author
        }
        steps {
          mutation
          input
        }
        originalSteps {
          mutation
          input
        }
        incident {
          id
          number
          title
          status
          internal
          severity
          startedAt
          resolvedAt
          onlyFor
          impacts {
            component {
              name
            }
            status
            since
            until
          }
        }
        maintenance {
          id
          title
        }
      }
    }
  }
`);

export type Proposal = NonNullable<NonNullable<ProposalQuery['project']>['proposal']>;
export type Step = Proposal['steps'][number];

export function inputOf({ input }: Step): Record<string, unknown> {
  return input as Record<string, unknown>;
}

/** A refusal often means that the proposal has changed, which the page must then show. */
export async function showAfresh(refusal: unknown): Promise<never> {
  await refresh();
  throw refusal;
}
