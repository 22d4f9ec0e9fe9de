import { graphql } from '../../generated/gql.ts';

export const UnreadSubscription = graphql(`
  subscription UnreadNotifications {
    unreadNotifications
  }
`);

export const NotificationsQuery = graphql(`
  query Notifications($after: String, $unread: Boolean) {
    me {
      unreadCount
      notifications(after: $after, unread: $unread, first: 30) {
        nodes {
          id
          read
          createdAt
          what
          actor
          number
          title
          excerpt
          retracted
          projectName
          path
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
`);

export const MarkRead = graphql(`
  mutation NotificationsMarkRead($input: NotificationsMarkReadInput!) {
    notificationsMarkRead(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const PreferencesQuery = graphql(`
  query MailPreferences {
    me {
      mailPreferences {
        assigned
        mentioned
        comment
        watched
        status
        trouble
        reminder
        proposal
        batchMinutes
        digestHour
        timeZone
        paused
      }
    }
  }
`);

export const PreferencesUpdate = graphql(`
  mutation MailPreferencesUpdate($input: MailPreferencesUpdateInput!) {
    mailPreferencesUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const PeopleQuery = graphql(`
  query IncidentPeople($slug: String!, $id: ID!) {
    project(slug: $slug) {
      members {
        id
        name
        role
        deactivatedAt
      }
      incident(id: $id) {
        retractedAt
        assignee {
          id
          name
        }
        watchers {
          id
          name
        }
      }
    }
  }
`);

export const CommentsQuery = graphql(`
  query IncidentComments($slug: String!, $id: ID!) {
    project(slug: $slug) {
      members {
        id
        name
        email
        deactivatedAt
      }
      incident(id: $id) {
        retractedAt
        comments {
          id
          body
          createdAt
          madeBy {
            ...Author
          }
        }
      }
    }
  }
`);

export const AddComment = graphql(`
  mutation IncidentComment($input: IncidentCommentInput!) {
    incidentComment(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const Assign = graphql(`
  mutation IncidentAssign($input: IncidentAssignInput!) {
    incidentAssign(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const Watch = graphql(`
  mutation IncidentWatch($input: IncidentWatchInput!) {
    incidentWatch(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);
