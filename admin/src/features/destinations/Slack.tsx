import { Button, Group, Select, type SelectProps, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { ActionButton } from '../../ui/action.tsx';
import { confirmFirst, FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';

export const SLACK_BOT = 'slackBot';

const SlackChannels = graphql(`
  query SlackChannels($slug: String!) {
    project(slug: $slug) {
      slackChannels {
        nodes {
          id
          name
        }
        problem
      }
    }
  }
`);

const SlackConnect = graphql(`
  mutation SlackConnect($input: SlackConnectInput!) {
    slackConnect(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const SlackInstall = graphql(`
  mutation SlackInstall($input: SlackInput!) {
    slackInstall(input: $input) {
      url
      userErrors {
        ...Mistake
      }
    }
  }
`);

const SlackDisconnect = graphql(`
  mutation SlackDisconnect($input: SlackInput!) {
    slackDisconnect(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export interface SlackState {
  workspace: string | null;
  canInstall: boolean;
}

export function SlackConnectDialog({ slack, next }: { slack: SlackState; next?: ReactNode }): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm({
    initialValues: { token: '', apiUrl: '' },
    submit: async ({ token, apiUrl }) => {
      await mutate(SlackConnect, { project, token, apiUrl: apiUrl || null });
      if (next) openDialog(next);
    },
  });
  const install = async (): Promise<void> => location.assign((await mutate(SlackInstall, { project })).url!);
  return (
    <FormDialog title="Connect to Slack" form={form} submitLabel="Connect">
      <Text size="sm">One connection serves all of this project’s Slack bot destinations.</Text>
      {slack.canInstall && (
        <Group>
          <ActionButton variant="default" run={install}>
            Add to Slack
          </ActionButton>
          <Text size="sm" c="dimmed">
            or paste the token of an app of your own:
          </Text>
        </Group>
      )}
      <TextInput
        label="Bot token"
        description="It needs chat:write, chat:write.public, channels:read and groups:read."
        placeholder="xoxb-…"
        autoComplete="off"
        data-autofocus
        {...form.getInputProps('token')}
      />
      <TextInput
        label="API URL"
        description="Only for GovSlack or a compatible service."
        placeholder="https://slack.com/api"
        {...form.getInputProps('apiUrl')}
      />
    </FormDialog>
  );
}

export function SlackPanel({ slack }: { slack: SlackState }): ReactNode {
  const { slug: project } = useProject();
  const disconnect = (): void =>
    confirmFirst({
      title: 'Disconnect Slack?',
      consequence: 'Nothing reaches the Slack bot destinations until you connect again.',
      label: 'Disconnect',
      run: () => mutate(SlackDisconnect, { project }),
    });
  return (
    <Panel
      title="Slack"
      description={
        slack.workspace
          ? `Bot destinations post to the workspace ${slack.workspace}.`
          : 'Bot destinations need a connection.'
      }
      actions={
        <>
          <Button variant="default" onClick={() => openDialog(<SlackConnectDialog slack={slack} />)}>
            {slack.workspace ? 'Replace token' : 'Connect'}
          </Button>
          {slack.workspace && (
            <Button variant="default" onClick={disconnect}>
              Disconnect
            </Button>
          )}
        </>
      }
    />
  );
}

/** What is typed can be chosen too, for a token that may not list channels. */
export function SlackChannelInput(props: SelectProps): ReactNode {
  const result = useProjectQuery(SlackChannels);
  const [search, setSearch] = useState('');
  return (
    <Loaded result={result}>
      {({ slackChannels: { nodes, problem } }) => {
        const listed = nodes.map(({ id, name }) => ({ value: id, label: `#${name}` }));
        const unlisted = [props.value, problem && search].filter(
          (value) => value && !nodes.some(({ id }) => id === value),
        );
        return (
          <Stack gap="xs">
            <Select
              label="Channel"
              description="Invite the bot to a private channel first."
              searchable
              allowDeselect={false}
              limit={100}
              nothingFoundMessage="No such channel"
              data={[...listed, ...new Set(unlisted as string[])]}
              onSearchChange={setSearch}
              {...props}
            />
            {problem && (
              <Notice tone="caution" title="The channels could not be listed, so type one’s ID.">
                {problem}
              </Notice>
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}
