import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { IncidentDetailsFragment } from '../../generated/graphql.ts';

export const IncidentQuery = graphql(`
  query Incident($slug: String!, $id: ID!) {
    project(slug: $slug) {
      incident(id: $id) {
        ...IncidentDetails
      }
    }
  }
  fragment IncidentDetails on Incident {
    id
    number
    title
    internalTitle
    status
    severity
    internal
    onlyFor
    startedAt
    resolvedAt
    summary
    impact
    rootCause
    recommendedAction
    environment
    tier
    source
    monitor
    acknowledgedAt
    acknowledgedBy
    heldUntil
    nextUpdateBy
    silent
    toldElsewhere
    retractedAt
    retraction {
      createdAt
      ...EventProgress
    }
    postmortem
    postmortemAt
    postmortemDraft
    revisions {
      ...RevisionRow
    }
    announcement {
      createdAt
      ...DelayedSend
      ...EventProgress
    }
    components {
      status
      component {
        key
        name
      }
    }
    impacts {
      status
      since
      until
      component {
        key
        name
      }
    }
    updates {
      id
      body
      status
      severity
      internal
      madeBy {
        ...Author
      }
      createdAt
      editedAt
      retractedAt
      retraction {
        ...EventProgress
      }
      event {
        ...DelayedSend
        ...EventProgress
      }
    }
  }
`);

const Acknowledge = graphql(`
  mutation IncidentAcknowledge($input: IncidentInput!) {
    incidentAcknowledge(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function acknowledge(incident: string): Promise<unknown> {
  return mutate(Acknowledge, { incident });
}

export interface IncidentProps {
  incident: IncidentDetailsFragment;
}
