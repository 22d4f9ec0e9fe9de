import { graphql } from '../../generated/gql.ts';
import type { CustomerGroupsQuery } from '../../generated/graphql.ts';

export const GroupNamesQuery = graphql(`
  query CustomerGroupNames($slug: String!) {
    project(slug: $slug) {
      customerGroups {
        key
        name
      }
    }
  }
`);

export const GroupsQuery = graphql(`
  query CustomerGroups($slug: String!) {
    project(slug: $slug) {
      customerGroups {
        id
        key
        name
        addresses
        domains
        claims
        declared
      }
      components {
        name
        onlyFor
      }
    }
  }
`);

export type CustomerGroup = NonNullable<CustomerGroupsQuery['project']>['customerGroups'][number];

export const PageSeenByQuery = graphql(`
  query PageSeenBy($slug: String!, $customerGroups: [String!], $path: String) {
    project(slug: $slug) {
      pageSeenBy(customerGroups: $customerGroups, path: $path)
    }
  }
`);

export const CustomerGroupCreate = graphql(`
  mutation CustomerGroupCreate($input: CustomerGroupCreateInput!) {
    customerGroupCreate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const CustomerGroupUpdate = graphql(`
  mutation CustomerGroupUpdate($input: CustomerGroupUpdateInput!) {
    customerGroupUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const CustomerGroupDelete = graphql(`
  mutation CustomerGroupDelete($input: CustomerGroupDeleteInput!) {
    customerGroupDelete(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);
