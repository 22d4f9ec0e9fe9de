import { graphql } from '../../generated/gql.ts';

export const IncidentRetract = graphql(`
  mutation IncidentRetract($input: IncidentRetractInput!) {
    incidentRetract(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const IncidentRestore = graphql(`
  mutation IncidentRestore($input: IncidentRestoreInput!) {
    incidentRestore(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const IncidentRetractUpdate = graphql(`
  mutation IncidentRetractUpdate($input: IncidentRetractUpdateInput!) {
    incidentRetractUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const IncidentRestoreUpdate = graphql(`
  mutation IncidentRestoreUpdate($input: IncidentRestoreUpdateInput!) {
    incidentRestoreUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const MaintenanceRetract = graphql(`
  mutation MaintenanceRetract($input: MaintenanceRetractInput!) {
    maintenanceRetract(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const MaintenanceRestore = graphql(`
  mutation MaintenanceRestore($input: MaintenanceRestoreInput!) {
    maintenanceRestore(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);
