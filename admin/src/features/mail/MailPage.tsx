import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { MailSetupFragment } from '../../generated/graphql.ts';
import { Facts, Page, Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { BounceHooks } from './BounceHooks.tsx';
import { MailForm } from './MailForm.tsx';

const MailQuery = graphql(`
  query Mail($slug: String!) {
    project(slug: $slug) {
      url
      mail {
        ...MailSetup
      }
      bounceHooks {
        ...BounceHookUrls
      }
    }
  }
  fragment BounceHookUrls on BounceHooks {
    reportUrl
    jsonUrl
    resendUrl
  }
  fragment MailSetup on MailSetup {
    choice
    mode
    linksUrl
    settings {
      from
      perSecond
      primary {
        ...Provider
      }
      fallback {
        ...Provider
      }
    }
  }
  fragment Provider on MailProvider {
    smtp {
      host
      port
      tls
      user
      ca
      ehloName
      oauth {
        kind
        tenant
        clientId
        tokenUrl
      }
      dkim {
        domain
        selector
      }
    }
    resend {
      baseUrl
    }
  }
`);

function howSent({ mode, settings }: MailSetupFragment): string {
  if (mode === 'CAPTURED') return 'It is captured in the Mailbox, and not sent.';
  if (mode === 'OFF') return 'E-mail is off. Subscribers get nothing.';
  const smtp = settings?.primary.smtp;
  return smtp ? `By SMTP, through ${smtp.host} on port ${smtp.port}.` : 'Through Resend.';
}

export default function MailPage(): ReactNode {
  const result = useProjectQuery(MailQuery);
  return (
    <Page
      title="Mail settings"
      description="How this project’s mail is sent, and how Belfry hears of bounces."
    >
      <Loaded result={result}>
        {({ url, mail, bounceHooks }) => (
          <Stack gap="lg" maw={760}>
            <Panel title="In use now">
              <Facts
                facts={{
                  'How mail is sent': howSent(mail),
                  ...(mail.settings && { Sender: mail.settings.from }),
                  'Links to the status page': url,
                  'Links to unsubscribe begin with': mail.linksUrl,
                }}
              />
            </Panel>
            <MailForm mail={mail} />
            <BounceHooks hooks={bounceHooks} />
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
