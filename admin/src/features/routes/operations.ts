import { graphql } from '../../generated/gql.ts';
import type { RoutesQuery as Answer } from '../../generated/graphql.ts';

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
      routableEventTypes {
        type
      }
      components {
        key
        name
      }
      monitors {
        key
        name
      }
      componentGroups {
        key
        name
      }
    }
  }
  fragment RouteRow on Route {
    id
    name
    isDefault
    declared
    components
    monitors
    sources
    missing
    severities
    eventTypes
    environments
    tiers
    includeSummary
    waitSeconds
    destinations {
      id
      name
    }
  }
  fragment RouteChange on RoutePayload {
    stops {
      destination {
        name
      }
      eventTypes
      when
    }
    userErrors {
      ...Mistake
    }
  }
`);

/** A project's routes, and all that they can name. */
export type Routing = NonNullable<Answer['project']>;

export const WaitingRoutesQuery = graphql(`
  query WaitingRoutes($slug: String!, $id: ID!) {
    project(slug: $slug) {
      incident(id: $id) {
        waitingRoutes {
          dueAt
          route {
            id
            name
            destinations {
              name
            }
          }
        }
      }
    }
  }
`);

export const RouteDelete = graphql(`
  mutation RouteDelete($input: RouteDeleteInput!) {
    routeDelete(input: $input) {
      ...RouteChange
    }
  }
`);

export const RouteCreate = graphql(`
  mutation RouteCreate($input: RouteCreateInput!) {
    routeCreate(input: $input) {
      ...RouteChange
    }
  }
`);

export const RouteUpdate = graphql(`
  mutation RouteUpdate($input: RouteUpdateInput!) {
    routeUpdate(input: $input) {
      ...RouteChange
    }
  }
`);
