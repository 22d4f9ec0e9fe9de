import { graphql } from '../../generated/gql.ts';

export const MonitorsQuery = graphql(`
  query Monitors($slug: String!) {
    project(slug: $slug) {
      monitors {
        ...MonitorDetails
        latestCheck {
          ...CheckDetails
        }
      }
      components {
        key
        name
      }
    }
  }

  fragment MonitorDetails on Monitor {
    id
    key
    name
    severity
    component {
      key
      name
    }
    environment
    threshold
    failsWhen
    measure
    windowMinutes
    failuresToOpen
    passesToResolve
    cooldownMinutes
    publish
    health
    digestUntil
    overrideRecommendation
    alarm {
      ...AlarmState
    }
  }

  fragment CheckDetails on MonitorCheck {
    id
    at
    outcome
    value
    measured
    message
    late
  }
`);

export const MonitorQuery = graphql(`
  query MonitorHistory($slug: String!, $key: String!, $after: String) {
    project(slug: $slug) {
      monitor(key: $key) {
        ...MonitorDetails
        checks(first: 25, after: $after) {
          nodes {
            ...CheckDetails
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
      components {
        key
        name
      }
    }
  }
`);

export const DeploymentsQuery = graphql(`
  query Deployments($slug: String!, $after: String) {
    project(slug: $slug) {
      deployments(first: 10, after: $after) {
        nodes {
          ...DeploymentDetails
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }

  fragment DeploymentDetails on Deployment {
    id
    name
    url
    environment
    at
  }
`);

export const IncidentDeploymentsQuery = graphql(`
  query IncidentDeployments($slug: String!, $id: ID!) {
    project(slug: $slug) {
      incident(id: $id) {
        deployments {
          ...DeploymentDetails
        }
      }
    }
  }
`);

export const MonitorCreate = graphql(`
  mutation MonitorCreate($input: MonitorCreateInput!) {
    monitorCreate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const MonitorUpdate = graphql(`
  mutation MonitorUpdate($input: MonitorUpdateInput!) {
    monitorUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const MonitorDelete = graphql(`
  mutation MonitorDelete($input: MonitorInput!) {
    monitorDelete(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const MonitorOverrideSet = graphql(`
  mutation MonitorOverrideSet($input: MonitorOverrideSetInput!) {
    monitorOverrideSet(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const MonitorOverrideClear = graphql(`
  mutation MonitorOverrideClear($input: MonitorInput!) {
    monitorOverrideClear(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const DeploymentRecord = graphql(`
  mutation DeploymentRecord($input: DeploymentRecordInput!) {
    deploymentRecord(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);
