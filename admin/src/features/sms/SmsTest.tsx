import { Code, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { SmsAccountInput, SmsTestMutation } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { Aside, Panel } from '../../ui/Page.tsx';
import { TestResult } from '../../ui/TestResult.tsx';
import { type FormState, useApiForm } from '../../ui/useApiForm.ts';
import { counted } from '../../ui/vocabulary.ts';

const Test = graphql(`
  mutation SmsTest($input: SmsTestInput!) {
    smsTest(input: $input) {
      ok
      captured
      detail
      text
      segments
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function SmsTest({ sms, tries }: { sms: SmsAccountInput; tries: FormState }): ReactNode {
  const { slug } = useProject();
  const [result, setResult] = useState<SmsTestMutation['smsTest'] | null>(null);
  const form = useApiForm({
    initialValues: { to: '' },
    tries,
    submit: async ({ to }) => {
      setResult(null);
      setResult(await mutate(Test, { project: slug, to, sms }));
    },
  });
  return (
    <Panel title="Test" description="It tries the account above, saved or not.">
      <Form form={form} submitLabel="Send test" guarded={false}>
        <TextInput label="To" type="tel" placeholder="+12025550101" {...form.getInputProps('to')} />
        {result && (
          <>
            <TestResult result={result} />
            <Code block style={{ whiteSpace: 'pre-wrap' }}>
              {result.text}
            </Code>
            <Aside>Billed as {counted(result.segments ?? 0, 'segment')}.</Aside>
          </>
        )}
      </Form>
    </Panel>
  );
}
