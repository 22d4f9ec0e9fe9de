import { graphql } from '../../generated/gql.ts';

export const MyPagingQuery = graphql(`
  query MyPaging($slug: String!) {
    project(slug: $slug) {
      myPaging {
        destinations
        pushKey
        hasSms
        devices {
          id
          channel
          name
          problem
        }
      }
    }
  }
`);

export const PageableMembersQuery = graphql(`
  query PageableMembers($slug: String!) {
    project(slug: $slug) {
      members {
        name
        email
        deactivatedAt
      }
    }
  }
`);

export const PagingBrowserAdd = graphql(`
  mutation PagingBrowserAdd($input: PagingBrowserAddInput!) {
    pagingBrowserAdd(input: $input) {
      deviceId
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const PagingPhoneAdd = graphql(`
  mutation PagingPhoneAdd($input: PagingPhoneAddInput!) {
    pagingPhoneAdd(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const PagingPhoneConfirm = graphql(`
  mutation PagingPhoneConfirm($input: PagingPhoneConfirmInput!) {
    pagingPhoneConfirm(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const PagingDeviceTest = graphql(`
  mutation PagingDeviceTest($input: PagingDeviceInput!) {
    pagingDeviceTest(input: $input) {
      ok
      captured
      detail
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const PagingDeviceRemove = graphql(`
  mutation PagingDeviceRemove($input: PagingDeviceInput!) {
    pagingDeviceRemove(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);
