import { graphql } from '../../generated/gql.ts';

export const AlertSourcesQuery = graphql(`
  query AlertSources($slug: String!) {
    project(slug: $slug) {
      alertSources {
        ...SourceDetails
      }
    }
  }

  fragment SourceDetails on AlertSource {
    id
    name
    kind
    publish
    cooldownMinutes
    staleMinutes
    defaultSeverity
    severityLabels
    componentLabels
    environmentLabels
    lastReceivedAt
  }
`);

export const AlertGroupsQuery = graphql(`
  query AlertGroups($slug: String!, $after: String, $firing: Boolean!) {
    project(slug: $slug) {
      alertGroups(after: $after, firing: $firing) {
        nodes {
          ...GroupState
          alarm {
            ...AlarmState
          }
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }

  fragment GroupState on AlertGroup {
    id
    title
    firingCount
    lastSeenAt
    staleSince
    source {
      name
    }
  }

  fragment AlarmState on Alarm {
    hold
    heldUntil
    incident {
      id
      number
      resolvedAt
    }
  }
`);

export const HeldFailuresQuery = graphql(`
  query HeldFailures($slug: String!, $after: String, $first: Int!) {
    project(slug: $slug) {
      heldFailures(after: $after, first: $first) {
        nodes {
          id
          title
          severity
          monitorKey
          heldSince
          heldUntil
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
`);

export const IncidentAlertsQuery = graphql(`
  query IncidentAlerts($slug: String!, $id: ID!) {
    project(slug: $slug) {
      incident(id: $id) {
        alertGroup {
          ...GroupState
        }
      }
    }
  }
`);

export const AlertSourceCreate = graphql(`
  mutation AlertSourceCreate($input: AlertSourceCreateInput!) {
    alertSourceCreate(input: $input) {
      url
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const AlertSourceUpdate = graphql(`
  mutation AlertSourceUpdate($input: AlertSourceUpdateInput!) {
    alertSourceUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const AlertSourceRotate = graphql(`
  mutation AlertSourceRotate($input: AlertSourceInput!) {
    alertSourceRotate(input: $input) {
      url
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const AlertSourceDelete = graphql(`
  mutation AlertSourceDelete($input: AlertSourceInput!) {
    alertSourceDelete(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);
