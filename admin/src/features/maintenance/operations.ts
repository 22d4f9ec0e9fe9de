import { graphql } from '../../generated/gql.ts';

export const MaintenanceUpdate = graphql(`
  mutation MaintenanceUpdate($input: MaintenanceUpdateInput!) {
    maintenanceUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const MaintenanceStart = graphql(`
  mutation MaintenanceStart($input: MaintenanceStepInput!) {
    maintenanceStart(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const MaintenanceComplete = graphql(`
  mutation MaintenanceComplete($input: MaintenanceStepInput!) {
    maintenanceComplete(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const MaintenanceCancel = graphql(`
  mutation MaintenanceCancel($input: MaintenanceStepInput!) {
    maintenanceCancel(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);
