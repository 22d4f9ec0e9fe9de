import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useApiQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { ActionButton } from '../../ui/action.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { kinds as labels } from './mail-kinds.ts';

const OptOuts = graphql(`
  query MailOptOuts {
    me {
      mailOptOuts {
        project {
          slug
          name
        }
        kinds
      }
    }
  }
`);

const Clear = graphql(`
  mutation MailOptOutClear($input: MailOptOutClearInput!) {
    mailOptOutClear(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function MailOptOuts(): ReactNode {
  const { data } = useApiQuery(OptOuts, {});
  return data?.me?.mailOptOuts.map(({ project, kinds }) => (
    <Notice
      key={project.slug}
      tone="caution"
      title={`An unsubscribe link turned off mail from ${project.name}:`}
      action={
        <ActionButton size="xs" variant="default" run={() => mutate(Clear, { project: project.slug })}>
          Turn back on
        </ActionButton>
      }
    >
      {kinds.map((kind) => labels[kind.toLowerCase() as keyof typeof labels]).join(' · ')}
    </Notice>
  ));
}
