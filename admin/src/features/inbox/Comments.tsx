import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { useProject, useSession } from '../../shell/session.ts';
import { authorName } from '../../ui/authors.ts';
import { Form } from '../../ui/Form.tsx';
import { Markdown, MarkdownInput } from '../../ui/Markdown.tsx';
import { Aside, Panel } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { AddComment, CommentsQuery } from './operations.ts';

const MAX_SUGGESTIONS = 6;
/** An `@` at the end of the text, and what has been typed after it. */
const UNFINISHED_MENTION = /(?<=^|\s)@([^@\n]*)$/;

interface Person {
  id: string;
  name: string;
  email: string;
}

export default function Comments({ incidentId }: { incidentId: string }): ReactNode {
  const { me } = useSession();
  const isResponder = useProject().can('RESPONDER');
  const { data } = useProjectQuery(CommentsQuery, { id: incidentId }, { poll: true });
  if (!data?.incident) return null;
  const { comments, retractedAt } = data.incident;
  const mayAct = isResponder && !retractedAt;
  const others = data.members.filter(({ id, deactivatedAt }) => !deactivatedAt && id !== me.id);

  return (
    <Panel title="Comments" description="Only the team sees them.">
      {comments.map(({ id, madeBy, createdAt, body }) => (
        <article key={id}>
          <Aside>
            {madeBy ? authorName(madeBy) : 'An API key'} · <Time at={createdAt} />
          </Aside>
          <Markdown>{body}</Markdown>
        </article>
      ))}
      {mayAct && <CommentForm incident={incidentId} people={others} />}
      {!mayAct && comments.length === 0 && <Text size="sm">Nobody has commented.</Text>}
    </Panel>
  );
}

function CommentForm({ incident, people }: { incident: string; people: Person[] }): ReactNode {
  const form = useApiForm({
    initialValues: { body: '' },
    clears: true,
    submit: ({ body }, { idempotencyKey }) => mutate(AddComment, { incident, body, idempotencyKey }),
  });
  const { body } = form.values;
  const typed = UNFINISHED_MENTION.exec(body)?.[1]?.toLowerCase();
  const suggestions = people
    .filter(({ name, email }) =>
      [name.toLowerCase(), email].some((text) => typed !== undefined && text.startsWith(typed)),
    )
    .slice(0, MAX_SUGGESTIONS);

  function mention({ id, name, email }: Person): void {
    const isShared = people.some((other) => other.id !== id && other.name === name);
    form.setFieldValue(
      'body',
      body.replace(UNFINISHED_MENTION, () => `@${isShared ? email : name} `),
    );
    form.getInputNode('body')?.focus();
  }

  return (
    <Form form={form} submitLabel="Comment">
      <MarkdownInput
        label="Your comment"
        description="Type @ to mention someone."
        minRows={2}
        {...form.getInputProps('body')}
      />
      {suggestions.length > 0 && (
        <Group gap="xs" role="group" aria-label="People to mention">
          {suggestions.map((person) => (
            <Button
              key={person.id}
              variant="default"
              size="compact-sm"
              title={person.email}
              onClick={() => mention(person)}
            >
              @{person.name}
            </Button>
          ))}
        </Group>
      )}
    </Form>
  );
}
