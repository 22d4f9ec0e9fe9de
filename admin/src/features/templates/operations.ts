import { graphql } from '../../generated/gql.ts';
import type { MessageTypesQuery } from '../../generated/graphql.ts';

export type MessageType = NonNullable<MessageTypesQuery['project']>['messageTypes'][number];

export const MessageTypes = graphql(`
  query MessageTypes($slug: String!) {
    project(slug: $slug) {
      language
      messageTypes {
        type
        description
        custom
        switchable
        forSubscribers
        membersGet
        variables {
          name
          description
        }
        media {
          medium
          on
          editedLanguages
        }
      }
    }
  }
`);

export const TemplateInUse = graphql(`
  query TemplateInUse($input: TemplateKeyInput!) {
    template(input: $input) {
      title
      body
      edited
    }
  }
`);

export const TemplatePreview = graphql(`
  query TemplatePreview($input: TemplatePreviewInput!) {
    templatePreview(input: $input) {
      message {
        ...MessagePreview
      }
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const TemplateSave = graphql(`
  mutation TemplateSave($input: TemplateSaveInput!) {
    templateSave(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const TemplateReset = graphql(`
  mutation TemplateReset($input: TemplateKeyInput!) {
    templateReset(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export const MessageSwitchUpdate = graphql(`
  mutation MessageSwitchUpdate($input: MessageSwitchUpdateInput!) {
    messageSwitchUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);
