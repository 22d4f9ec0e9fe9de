import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { Countdown } from '../../ui/Countdown.tsx';
import { ActionButton } from '../../ui/action.tsx';
import { openDialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { RetractedNotice } from '../retractions/Retraction.tsx';
import { incidentSubject } from '../retractions/subjects.ts';
import { PublishDialog } from './dialogs.tsx';
import type { IncidentProps } from './incident.ts';

const SendNow = graphql(`
  mutation IncidentSendNow($input: IncidentInput!) {
    incidentSendNow(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

/** Why subscribers have not heard of the incident, and what would tell them. */
export function Audience({ incident }: IncidentProps): ReactNode {
  const mayAct = useProject().can('RESPONDER');
  const { id, internal, heldUntil, silent, announcement, resolvedAt, retractedAt } = incident;
  if (retractedAt)
    return <RetractedNotice subject={incidentSubject(id)} at={retractedAt} isOngoing={!resolvedAt} />;
  if (internal) {
    const publish = (
      <Button size="xs" onClick={() => openDialog(<PublishDialog incident={incident} />)}>
        Publish…
      </Button>
    );
    return (
      <Notice tone="note" action={mayAct && publish}>
        Only the team knows of this incident.
      </Notice>
    );
  }
  if (heldUntil) {
    const sendNow = (
      <ActionButton size="xs" run={() => mutate(SendNow, { incident: id })}>
        Send now
      </ActionButton>
    );
    return (
      <Notice tone="caution" action={mayAct && sendNow}>
        Subscribers will be told in <Countdown to={heldUntil} />, unless it is resolved first.
      </Notice>
    );
  }
  if (silent)
    return <Notice tone="note">This incident was recorded silently. Nobody has been told of it.</Notice>;
  if (announcement) return null;
  if (incident.toldElsewhere)
    return (
      <Notice tone="note">
        Subscribers heard of this incident from Statuspage. They get its updates and its resolution from here.
      </Notice>
    );
  return (
    <Notice tone="note">
      {resolvedAt
        ? 'This incident ended before subscribers were told of it.'
        : 'Subscribers hear of this incident with its next update.'}
    </Notice>
  );
}
