import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';

const HostnameQuery = graphql(`
  query Hostname($slug: String!) {
    project(slug: $slug) {
      hostname
    }
  }
`);

const HostnameSet = graphql(`
  mutation HostnameSet($input: HostnameSetInput!) {
    hostnameSet(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function HostnameSettings(): ReactNode {
  const result = useProjectQuery(HostnameQuery);
  return (
    <Panel
      title="Own domain"
      description="Moves the status page, its feeds and the links in messages to a name of yours. It never serves this console."
    >
      <Loaded result={result}>{({ hostname }) => <HostnameForm hostname={hostname ?? ''} />}</Loaded>
    </Panel>
  );
}

function HostnameForm({ hostname }: { hostname: string }): ReactNode {
  const { slug } = useProject();
  const form = useApiForm({
    initialValues: { hostname },
    submit: (values) => mutate(HostnameSet, { project: slug, ...values }),
    stored: true,
    done: 'Host name saved.',
  });
  return (
    <Form form={form} submitLabel="Save host name">
      <TextInput
        label="Host name"
        placeholder="status.example.com"
        description="Point it at the proxy in front of Belfry first: the next message links to it. Links that were already sent keep working."
        {...form.getInputProps('hostname')}
      />
    </Form>
  );
}
