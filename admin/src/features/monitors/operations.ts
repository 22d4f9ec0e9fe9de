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
    showResponseTime
    declared
    check {
      ...CheckSettings
    }
    health
    digestUntil
    overrideRecommendation
    alarm {
      ...AlarmState
    }
  }

  fragment CheckSettings on Check {
    everySeconds
    paused
    nextAt
    pingedAt
    http {
      url
      method
      headerNames
      secretsOverHttp
      hasBody
      statuses
      text
      jsonPath
      jsonValue
      caCertificate
      timeoutSeconds
    }
    tcp {
      host
      port
      timeoutSeconds
    }
    certificate {
      host
      port
      minDays
      caCertificate
      timeoutSeconds
    }
    heartbeat {
      periodSeconds
      graceSeconds
    }
    prometheus {
      url
      query
      headerNames
      secretsOverHttp
      caCertificate
      timeoutSeconds
    }
  }

  fragment CheckDetails on MonitorCheck {
    id
    at
    outcome
    value
    measured
    message
    responseMs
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
            ...NextPage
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
          ...NextPage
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
      heartbeatUrl
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const MonitorUpdate = graphql(`
  mutation MonitorUpdate($input: MonitorUpdateInput!) {
    monitorUpdate(input: $input) {
      heartbeatUrl
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const MonitorCheckNow = graphql(`
  mutation MonitorCheckNow($input: MonitorCheckNowInput!) {
    monitorCheckNow(input: $input) {
      result {
        outcome
        message
        responseMs
      }
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const MonitorHeartbeatRotate = graphql(`
  mutation MonitorHeartbeatRotate($input: MonitorInput!) {
    monitorHeartbeatRotate(input: $input) {
      heartbeatUrl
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
