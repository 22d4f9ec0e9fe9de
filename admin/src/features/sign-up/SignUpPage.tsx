import { Anchor, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { DropReason, SignUpStateFragment } from '../../generated/graphql.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page, Panel } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Loaded } from '../../ui/states.tsx';
import { figure } from '../../ui/vocabulary.ts';
import { Declared } from '../projects/Declared.tsx';
import { SignUpForm } from './SignUpForm.tsx';

const SignUpQuery = graphql(`
  query SignUp($slug: String!) {
    project(slug: $slug) {
      signUp {
        ...SignUpState
      }
    }
  }
  fragment SignUpState on SignUp {
    emailOpen
    smsOpen
    declared
    url
    dropped {
      reason
      today
      last30Days
    }
    ...SignUpSettings
  }
`);

const reasons: Record<DropReason, string> = {
  IP: 'Too many from one IP',
  ADDRESS: 'Too many for one address',
  SHARED: 'Too many without an IP',
  HONEYPOT: 'Caught by the honeypot',
};

export default function SignUpPage(): ReactNode {
  const result = useProjectQuery(SignUpQuery);
  return (
    <Page title="Sign-up" description="Who gets status mail, and how visitors subscribe themselves.">
      <Loaded result={result}>
        {({ signUp }) => (
          <Stack gap="lg" maw={760}>
            <Openness signUp={signUp} />
            <SmsObstacle signUp={signUp} />
            <Panel title="Settings">
              <Declared declared={signUp.declared}>
                <SignUpForm settings={signUp} />
              </Declared>
            </Panel>
            <Panel
              title="Throttled requests"
              description="To the visitor they looked like success, and they sent nothing."
            >
              <DataTable
                label="Throttled requests"
                rows={signUp.dropped.map((row) => ({ ...row, id: row.reason }))}
                columns={{
                  Reason: ({ reason }) => reasons[reason],
                  'Today (UTC)': ({ today }) => figure(today),
                  'Last 30 days': ({ last30Days }) => figure(last30Days),
                }}
                empty={null}
              />
            </Panel>
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}

function SmsObstacle({ signUp }: { signUp: SignUpStateFragment }): ReactNode {
  if (!signUp.allowSms) return null;
  if (!signUp.smsOpen) {
    return (
      <Notice tone="caution" title="SMS subscriptions are off.">
        The project has no <PageLink to="sms">Twilio account</PageLink>.
      </Notice>
    );
  }
  return (
    signUp.smsCodesToday >= signUp.smsDailyCodes && (
      <Notice tone="caution" title="Today's codes are used up.">
        Nobody can sign up by SMS until midnight, UTC, unless you raise the limit.
      </Notice>
    )
  );
}

function Openness({ signUp }: { signUp: SignUpStateFragment }): ReactNode {
  if (signUp.emailOpen) {
    return (
      <Notice tone="good" title="Visitors can subscribe by e-mail,">
        in the widget and on the{' '}
        <Anchor href={signUp.url} target="_blank" underline="always" inherit>
          sign-up page
        </Anchor>
        .
      </Notice>
    );
  }
  return (
    <Notice tone="caution" title="E-mail subscriptions are off.">
      {signUp.mailAudience === 'USERS_PUBLIC'
        ? 'The project has no mail provider: choose one under Mail settings.'
        : 'Subscribers get no status mail, so visitors cannot sign up for it.'}
    </Notice>
  );
}
