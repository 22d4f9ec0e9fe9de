import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { Sending } from '../../generated/graphql.ts';
import { ActionButton } from '../../ui/action.tsx';
import { confirmFirst } from '../../ui/Dialog.tsx';

const Pause = graphql(`
  mutation PauseSend($input: EventIdInput!) {
    eventPause(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const Resume = graphql(`
  mutation ResumeSend($input: EventIdInput!) {
    eventResume(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const Cancel = graphql(`
  mutation CancelSend($input: EventIdInput!) {
    eventCancel(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function cancelSend(event: string): Promise<unknown> {
  return mutate(Cancel, { event });
}

export function SendControls({ event, sending }: { event: string; sending: Sending }): ReactNode {
  if (sending === 'CANCELLED') return null;
  const cancel = (): void =>
    confirmFirst({
      title: 'Cancel this send?',
      consequence:
        sending === 'HELD'
          ? 'Whoever has not been sent this message will never get it. This cannot be undone.'
          : 'Whoever has not been sent this message will never get it. If it is an update, they get the message that it would have replaced. This cannot be undone.',
      label: 'Cancel the send',
      dismissLabel: 'Go back',
      run: () => cancelSend(event),
    });
  return (
    <>
      {sending !== 'RUNNING' ? (
        <ActionButton run={() => mutate(Resume, { event })}>
          {sending === 'HELD' ? 'Release' : 'Resume'}
        </ActionButton>
      ) : (
        <ActionButton variant="default" run={() => mutate(Pause, { event })}>
          Pause
        </ActionButton>
      )}
      <Button variant="default" onClick={cancel}>
        Cancel send
      </Button>
    </>
  );
}
