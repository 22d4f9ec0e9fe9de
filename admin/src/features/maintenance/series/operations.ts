import { graphql } from '../../../generated/gql.ts';

export const SeriesCreate = graphql(`
  mutation MaintenanceSeriesCreate($input: MaintenanceSeriesCreateInput!) {
    maintenanceSeriesCreate(input: $input) {
      series {
        id
      }
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const SeriesUpdate = graphql(`
  mutation MaintenanceSeriesUpdate($input: MaintenanceSeriesUpdateInput!) {
    maintenanceSeriesUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const SeriesEnd = graphql(`
  mutation MaintenanceSeriesEnd($input: MaintenanceSeriesEndInput!) {
    maintenanceSeriesEnd(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const SeriesSkip = graphql(`
  mutation MaintenanceSeriesSkip($input: MaintenanceSeriesSkipInput!) {
    maintenanceSeriesSkip(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const SeriesUnskip = graphql(`
  mutation MaintenanceSeriesUnskip($input: MaintenanceSeriesUnskipInput!) {
    maintenanceSeriesUnskip(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const SeriesMove = graphql(`
  mutation MaintenanceSeriesMove($input: MaintenanceSeriesMoveInput!) {
    maintenanceSeriesMove(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);
