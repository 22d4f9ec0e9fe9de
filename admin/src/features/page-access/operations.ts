import { graphql } from '../../generated/gql.ts';
import type { PageAccessQuery as Answer } from '../../generated/graphql.ts';

export const PageAccessQuery = graphql(`
  query PageAccess($slug: String!) {
    project(slug: $slug) {
      pageAccess
      mirror {
        url
      }
      viewerRules {
        addresses
        domains
        networks
        redirectUrl
        declared
        signOn {
          issuer
          clientId
          admitsAll
        }
      }
    }
  }
`);

export const PageAccessSet = graphql(`
  mutation PageAccessSet($input: PageAccessSetInput!) {
    pageAccessSet(input: $input) {
      project {
        stillPublicOn
      }
      userErrors {
        ...Mistake
      }
    }
  }
`);

export type StoredAccess = NonNullable<Answer['project']>;
