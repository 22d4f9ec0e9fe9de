import type { ReactNode } from 'react';
import type { DelayedSendFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { ActionButton } from '../../ui/action.tsx';
import { Countdown, useTimeLeft } from '../../ui/Countdown.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { cancelSend } from '../deliveries/SendControls.tsx';
import type { Subject } from './subjects.ts';

interface Props {
  event: DelayedSendFragment;
  /** What the event published, which undoing retracts. Without it, undoing only cancels the send. */
  subject?: Subject;
}

/** Shows while the project's send delay keeps an event from subscribers. */
export function Undo({ event, subject }: Props): ReactNode {
  const { sendAt, sending } = event;
  const waits = sendAt && sending !== 'CANCELLED' && !event.progress.done;
  return waits && <Waiting event={event} subject={subject} until={sendAt} />;
}

function Waiting({ event, subject, until }: Props & { until: string }): ReactNode {
  const { can } = useProject();
  if (useTimeLeft(until).isOver) return null;
  const undo = (
    <ActionButton
      size="xs"
      run={() => (subject ? subject.retract.run({}) : cancelSend(event.id))}
      done={subject ? `The ${subject.noun} is retracted.` : 'The send is cancelled.'}
    >
      Undo
    </ActionButton>
  );
  return (
    <Notice tone="caution" action={can(event.controlRole) && undo}>
      Subscribers will be told in <Countdown to={until} />.{' '}
      {subject
        ? `Undo retracts the ${subject.noun}.`
        : 'Undo cancels the message, and the change itself stays.'}
    </Notice>
  );
}
