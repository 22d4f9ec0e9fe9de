import { graphql } from '../../generated/gql.ts';

export const RoutesQuery = graphql(`
  query Routes($slug: String!) {
    project(slug: $slug) {
      routes {
        ...RouteRow
      }
      destinations {
        id
        name
      }
    }
  }
  fragment RouteRow on Route {
    id
    name
    severities
    destinations {
      id
      name
    }
  }
`);

export const RouteDelete = graphql(`
  mutation RouteDelete($input: RouteDeleteInput!) {
    routeDelete(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const RouteCreate = graphql(`
  mutation RouteCreate($input: RouteCreateInput!) {
    routeCreate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const RouteUpdate = graphql(`
  mutation RouteUpdate($input: RouteUpdateInput!) {
    routeUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);
