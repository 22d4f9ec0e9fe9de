import { Group, Loader, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { explain } from '../../api/errors.ts';
import type { AudiencePreviewInput } from '../../generated/graphql.ts';
import { Aside } from '../../ui/Page.tsx';
import { SubmitNoteScope, useNoteOnSubmit } from '../../ui/SubmitNote.tsx';
import { EventForecast } from './EventForecast.tsx';
import classes from './insight.module.css';
import { usePreview } from './usePreview.ts';
import { headcount } from './vocabulary.ts';

interface Props {
  /** A mutation's name and input, as the form would now send it. */
  of: AudiencePreviewInput;
}

/** Fills in a title and message that are still empty, since who is told does not depend on them. */
export function withWords<Input extends { title?: string | null; body: string }>(input: Input): Input {
  const title = input.title?.trim() === '' ? '…' : input.title;
  return { ...input, title, body: input.body.trim() || '…' };
}

/** Within a `SubmitNoteScope`, such as a dialog's, it also puts its count on the form's button. */
export function AudiencePreview({ of }: Props): ReactNode {
  const { data, error, isStale, isCountStale } = usePreview(of);
  const [mistake] = data?.userErrors ?? [];
  useNoteOnSubmit(isCountStale ? 'counting…' : data && !mistake ? headcount(data.events) : 'no count yet');
  return (
    <Stack
      component="section"
      aria-label="Who will be told"
      aria-busy={isStale}
      gap="sm"
      className={classes.preview}
    >
      <Group gap="xs">
        <Text fw={650}>Who will be told</Text>
        {isStale && <Loader size={14} aria-hidden />}
      </Group>
      {error && <Aside>The preview did not load. {explain(error)}</Aside>}
      {mistake && (
        <Aside>
          {mistake.field && !of.proposalApprove
            ? 'This shows once the form is filled in without mistakes.'
            : mistake.message}
        </Aside>
      )}
      {data && !mistake && data.events.length === 0 && <div>Nobody.</div>}
      {data?.events.map((forecast, index) => (
        <EventForecast key={index} forecast={forecast} />
      ))}
    </Stack>
  );
}

/** A page's form, with the preview beside or after it, where it never moves the button that publishes. */
export function WithPreview({ of, children }: Props & { children: ReactNode }): ReactNode {
  return (
    <SubmitNoteScope>
      <div className={classes.beside}>
        <Paper p={{ base: 'md', sm: 'lg' }}>{children}</Paper>
        <Paper p={{ base: 'md', sm: 'lg' }}>
          <AudiencePreview of={of} />
        </Paper>
      </div>
    </SubmitNoteScope>
  );
}
