import { Button, Checkbox, Code, Group, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { PushSetupFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { confirmFirst } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { Facts, Page, Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { figure } from '../../ui/vocabulary.ts';

const PushQuery = graphql(`
  query Push($slug: String!) {
    project(slug: $slug) {
      push {
        ...PushSetup
      }
    }
  }
  fragment PushSetup on PushSetup {
    subject
    publicKey
    browsers
    membersBrowsers
    membersOnly
  }
`);

const PushSetupUpdate = graphql(`
  mutation PushSetupUpdate($input: PushSetupUpdateInput!) {
    pushSetupUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const PushSetupDelete = graphql(`
  mutation PushSetupDelete($input: PushSetupDeleteInput!) {
    pushSetupDelete(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function PushPage(): ReactNode {
  const result = useProjectQuery(PushQuery, {}, { poll: true });
  return (
    <Page
      title="Web push"
      description="Once there are keys, members can be paged in their browser, and visitors can subscribe with a bell."
    >
      <Loaded result={result}>
        {({ push }) => (
          <Stack gap="lg" maw={760}>
            <SubjectPanel push={push} />
            {push && <KeysPanel push={push} />}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}

function SubjectPanel({ push }: { push?: PushSetupFragment | null }): ReactNode {
  const { slug } = useProject();
  const [query] = useSearchParams();
  const form = useApiForm({
    initialValues: {
      subject: push?.subject ?? '',
      membersOnly: push?.membersOnly ?? query.has('membersOnly'),
    },
    submit: (values) => mutate(PushSetupUpdate, { project: slug, ...values }),
    stored: true,
    done: push ? 'Set-up saved.' : 'Web push is on.',
  });
  return (
    <Panel title="Set-up">
      <Form form={form} submitLabel={push ? 'Save' : 'Generate keys'}>
        <TextInput
          label="Contact"
          placeholder="mailto:ops@example.com"
          description="How a push service can reach you: a mailto: address or an https: URL."
          {...form.getInputProps('subject')}
        />
        <Checkbox
          label="Only for paging members"
          description="The status page and the widget show no bell. Visitors who have subscribed already stay subscribed."
          {...form.getInputProps('membersOnly', { type: 'checkbox' })}
        />
      </Form>
    </Panel>
  );
}

function KeysPanel({ push }: { push: PushSetupFragment }): ReactNode {
  const { subject, publicKey, browsers, membersBrowsers } = push;
  const { slug: project } = useProject();
  const count = figure(browsers);
  const consequence =
    [
      browsers > 0 &&
        `${count} ${browsers === 1 ? 'browser loses its subscription' : 'browsers lose their subscriptions'}. Nobody is told, and each visitor must turn notifications on again.`,
      membersBrowsers > 0 && 'Members are no longer paged in their browsers, and must add each one again.',
    ]
      .filter(Boolean)
      .join(' ') || 'No browser is subscribed, so nothing is lost.';

  function dangerButton(label: string, title: string, run: () => Promise<unknown>): ReactNode {
    return (
      <Button variant="default" onClick={() => confirmFirst({ label, title, consequence, run })}>
        {label}
      </Button>
    );
  }

  return (
    <Panel title="Keys" description="Every subscription is bound to these keys.">
      <Facts
        facts={{
          'Subscribed browsers': count,
          'Members’ browsers': figure(membersBrowsers),
          'Public key': <Code style={{ overflowWrap: 'anywhere' }}>{publicKey}</Code>,
        }}
      />
      <Group gap="xs">
        {dangerButton('Replace keys', 'Replace the keys?', () =>
          mutate(PushSetupUpdate, { project, subject, replaceKeys: true }),
        )}
        {dangerButton('Turn off', 'Turn web push off?', () => mutate(PushSetupDelete, { project }))}
      </Group>
    </Panel>
  );
}
