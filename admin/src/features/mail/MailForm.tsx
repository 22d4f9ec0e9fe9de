import { Divider, NumberInput, Radio, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { MailSettingsInput, MailSetupFragment, TestOutcomeFragment } from '../../generated/graphql.ts';
import { useProject, useSession } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { Panel } from '../../ui/Page.tsx';
import { TestResult } from '../../ui/TestResult.tsx';
import { type FormState, useApiForm } from '../../ui/useApiForm.ts';
import { ProviderFields } from './ProviderFields.tsx';
import { mailSettingsInput, mailValues } from './values.ts';

const MailSetupUpdate = graphql(`
  mutation MailSetupUpdate($input: MailSetupUpdateInput!) {
    mailSetupUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const MailTest = graphql(`
  mutation MailTest($input: MailTestInput!) {
    mailTest(input: $input) {
      ...TestOutcome
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function MailForm({ mail }: { mail: MailSetupFragment }): ReactNode {
  const { slug } = useProject();
  const form = useApiForm({
    initialValues: mailValues(mail),
    submit: ({ choice, settings }) =>
      mutate(MailSetupUpdate, {
        project: slug,
        choice,
        settings: choice === 'OWN' ? mailSettingsInput(settings) : null,
      }),
    stored: true,
    done: 'Mail settings saved.',
  });
  const own = form.values.choice === 'OWN';
  return (
    <>
      <Panel title="Provider">
        <Form form={form} submitLabel="Save">
          <Radio.Group label="Send this project’s mail through" {...form.getInputProps('choice')}>
            <Stack gap="sm" mt="xs">
              <Radio
                value="DEFAULT"
                label="The installation’s default"
                description="The server named in BELFRY_SMTP_URL, if there is one."
              />
              <Radio value="OWN" label="Its own provider" />
              <Radio value="NONE" label="None" description="It sends no mail." />
            </Stack>
          </Radio.Group>
          {own && (
            <>
              <SimpleGrid cols={{ base: 1, xs: 2 }}>
                <TextInput
                  label="Sender"
                  placeholder="Status <status@example.com>"
                  {...form.getInputProps('settings.from')}
                />
                <NumberInput
                  label="Mails per second"
                  placeholder="No limit"
                  hideControls
                  {...form.getInputProps('settings.perSecond')}
                />
              </SimpleGrid>
              <ProviderFields form={form} which="primary" />
              <Divider />
              <ProviderFields form={form} which="fallback" />
            </>
          )}
        </Form>
      </Panel>
      <TestPanel tries={form} settings={own ? mailSettingsInput(form.values.settings) : null} />
    </>
  );
}

function TestPanel({ settings, tries }: { settings: MailSettingsInput | null; tries: FormState }): ReactNode {
  const { slug } = useProject();
  const [result, setResult] = useState<TestOutcomeFragment | null>(null);
  const form = useApiForm({
    initialValues: { to: useSession().me.email },
    tries,
    submit: async ({ to }) => {
      setResult(null);
      setResult(await mutate(MailTest, { project: slug, to, settings }));
    },
  });
  return (
    <Panel
      title="Test"
      description={`It tries the settings ${settings ? 'above, saved or not' : 'in use now'}.`}
    >
      <Form form={form} submitLabel="Send test" guarded={false}>
        <TextInput label="To" type="email" {...form.getInputProps('to')} />
        {result && <TestResult result={result} />}
      </Form>
    </Panel>
  );
}
