import { graphql } from '../../generated/gql.ts';
import type { BrandUpdateInput } from '../../generated/graphql.ts';

/** As the form holds them: what is not set is empty. */
export type BrandValues = Record<Exclude<keyof BrandUpdateInput, 'project'>, string>;

export const BrandQuery = graphql(`
  query Brand($slug: String!) {
    project(slug: $slug) {
      brand {
        ...BrandSettings
      }
    }
  }
  fragment BrandSettings on Brand {
    logo
    darkLogo
    favicon
    accent
    siteUrl
    supportUrl
    introduction
    footer
    css
    declared
  }
`);

export const BrandUpdate = graphql(`
  mutation BrandUpdate($input: BrandUpdateInput!) {
    brandUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const BrandPreview = graphql(`
  query BrandPreview($input: BrandUpdateInput!) {
    brandPreview(input: $input) {
      page
      mail
      userErrors {
        ...Mistake
      }
    }
  }
`);
