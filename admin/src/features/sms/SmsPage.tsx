import { Button, NumberInput, PasswordInput, SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { SmsAccountInput, SmsQuery } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { confirmFirst } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { Page, Panel } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { HookUrl } from '../mail/HookUrl.tsx';
import { SmsTest } from './SmsTest.tsx';

const AccountQuery = graphql(`
  query Sms($slug: String!) {
    project(slug: $slug) {
      sms {
        accountSid
        from
        perSecond
        apiUrl
        callbackUrl
      }
    }
  }
`);

const Update = graphql(`
  mutation SmsAccountUpdate($input: SmsAccountUpdateInput!) {
    smsAccountUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function SmsPage(): ReactNode {
  const result = useProjectQuery(AccountQuery);
  return (
    <Page
      title="SMS"
      description={
        <>
          Text messages go through your Twilio account. Add numbers among the{' '}
          <PageLink to="subscribers?channel=SMS">subscribers</PageLink>, or let visitors{' '}
          <PageLink to="sign-up">sign up</PageLink>.
        </>
      }
    >
      <Loaded result={result}>{({ sms }) => <Account account={sms} />}</Loaded>
    </Page>
  );
}

function Account({ account }: { account: NonNullable<SmsQuery['project']>['sms'] }): ReactNode {
  const { slug: project } = useProject();
  const initialValues = {
    accountSid: account?.accountSid ?? '',
    authToken: '',
    from: account?.from ?? '',
    perSecond: account?.perSecond ?? 1,
    apiUrl: account?.apiUrl ?? '',
  };
  const inputOf = (values: typeof initialValues): SmsAccountInput => ({
    ...values,
    authToken: values.authToken || (account ? undefined : ''),
    perSecond: Number(values.perSecond) || null,
    apiUrl: values.apiUrl || null,
  });
  const form = useApiForm({
    initialValues,
    submit: (values) => mutate(Update, { project, sms: inputOf(values) }),
    fieldOf: (path) => path.slice(1),
    stored: true,
    done: 'SMS settings saved.',
  });
  const switchOff = (): void =>
    confirmFirst({
      title: 'Switch SMS off?',
      consequence: 'The account is forgotten and no text message is sent. The numbers stay on the list.',
      label: 'Switch off',
      run: () => mutate(Update, { project, sms: null }),
    });

  return (
    <Stack gap="lg" maw={760}>
      <Panel title="Twilio account">
        <Form
          form={form}
          submitLabel="Save"
          actions={
            account && (
              <Button variant="default" onClick={switchOff}>
                Switch off
              </Button>
            )
          }
        >
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <TextInput
              label="Account SID"
              placeholder="AC…"
              autoComplete="off"
              {...form.getInputProps('accountSid')}
            />
            <PasswordInput
              label="Auth token"
              placeholder={account ? 'Leave it empty to keep it' : ''}
              autoComplete="new-password"
              {...form.getInputProps('authToken')}
            />
            <TextInput
              label="Sender"
              description="A number, sender ID or messaging service SID."
              placeholder="+12025550100"
              {...form.getInputProps('from')}
            />
            <NumberInput
              label="Messages per second"
              description="About 1, or 3 if toll-free, or 10 for a short code."
              hideControls
              {...form.getInputProps('perSecond')}
            />
          </SimpleGrid>
          <TextInput
            label="API URL"
            description="Change it for another region or a compatible service."
            placeholder="https://api.twilio.com"
            {...form.getInputProps('apiUrl')}
          />
        </Form>
      </Panel>
      {account && (
        <Panel title="Replies">
          <HookUrl label="Webhook for incoming messages" url={account.callbackUrl}>
            Enter it for your number in Twilio, so that STOP and START arrive. Delivery reports need no
            set-up.
          </HookUrl>
        </Panel>
      )}
      <SmsTest tries={form} sms={inputOf(form.values)} />
    </Stack>
  );
}
