import { graphql } from '../../generated/gql.ts';

export const CustomEventTypesQuery = graphql(`
  query CustomEventTypes($slug: String!) {
    project(slug: $slug) {
      customEventTypes {
        type
        description
      }
    }
  }
`);

export const CustomEventTypeDeclare = graphql(`
  mutation CustomEventTypeDeclare($input: CustomEventTypeDeclareInput!) {
    customEventTypeDeclare(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const CustomEventTypeDelete = graphql(`
  mutation CustomEventTypeDelete($input: CustomEventTypeInput!) {
    customEventTypeDelete(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const CustomEventPublish = graphql(`
  mutation CustomEventPublish($input: CustomEventPublishInput!) {
    customEventPublish(input: $input) {
      event {
        id
      }
      userErrors {
        ...Mistake
      }
    }
  }
`);
