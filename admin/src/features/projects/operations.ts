import { graphql } from '../../generated/gql.ts';

export const TimingQuery = graphql(`
  query ProjectTiming($slug: String!) {
    project(slug: $slug) {
      holdMinutes
      flapMinutes
      sendDelaySeconds
      reminderMinutes
      declared
    }
  }
`);

export const ProjectUpdate = graphql(`
  mutation ProjectUpdate($input: ProjectUpdateInput!) {
    projectUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const RehearsalQuery = graphql(`
  query Rehearsal($slug: String!) {
    project(slug: $slug) {
      rehearsal
    }
  }
`);

export const SetRehearsal = graphql(`
  mutation SetRehearsal($input: ProjectSetRehearsalInput!) {
    projectSetRehearsal(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);
