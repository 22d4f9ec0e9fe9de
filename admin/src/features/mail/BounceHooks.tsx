import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { BounceHookUrlsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { confirmFirst } from '../../ui/Dialog.tsx';
import { Panel } from '../../ui/Page.tsx';
import { HookUrl } from './HookUrl.tsx';

const Replace = graphql(`
  mutation BounceHooksReplace($input: BounceHooksReplaceInput!) {
    bounceHooksReplace(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function BounceHooks({ hooks }: { hooks: BounceHookUrlsFragment }): ReactNode {
  const { slug } = useProject();
  const replace = (): void =>
    confirmFirst({
      title: 'Replace the secret URLs?',
      consequence: 'Bounces are missed until you give your relay the new ones.',
      label: 'Replace',
      run: () => mutate(Replace, { project: slug }),
    });
  return (
    <Panel
      title="Bounces and complaints"
      description="Most relays accept a mail and learn only later that it bounced. Point yours at one of these, and the address is suppressed at once."
      actions={
        <Button variant="default" size="xs" onClick={replace}>
          Replace secret URLs
        </Button>
      }
    >
      <HookUrl label="JSON hook" url={hooks.jsonUrl}>
        For Postmark, SendGrid, Mailgun, Amazon SES (by SNS) or your own script. Keep it secret.
      </HookUrl>
      <HookUrl label="Report hook" url={hooks.reportUrl}>
        Post whole bounce or complaint mails to it. Keep it secret.
      </HookUrl>
      <HookUrl label="Resend hook" url={hooks.resendUrl}>
        Add it as a webhook in Resend, and enter its signing secret above.
      </HookUrl>
    </Panel>
  );
}
