// What monitors and alert sources have in common.
import { Checkbox, TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { AlarmStateFragment } from '../../generated/graphql.ts';
import { Aside } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Time } from '../../ui/Time.tsx';
import type { ApiForm } from '../../ui/useApiForm.ts';

/** Its value is text, so that it can be empty. */
export function NumberField(props: TextInputProps): ReactNode {
  return <TextInput type="number" {...props} />;
}

export function numberOf(text: string): number | null {
  return text === '' ? null : Number(text);
}

export function AlarmFields({
  form,
}: {
  form: Pick<ApiForm<Record<string, unknown>>, 'getInputProps'>;
}): ReactNode {
  return (
    <>
      <NumberField
        label="Cooldown in minutes"
        description="For this long after an incident opens, a failure that returns is told only once it has lasted 5 minutes."
        {...form.getInputProps('cooldownMinutes')}
      />
      <Checkbox
        label="Publish its incidents"
        description="Subscribers and the status page then see their titles. Otherwise they are internal until someone publishes them."
        {...form.getInputProps('publish', { type: 'checkbox' })}
      />
    </>
  );
}

export function LatestIncident({
  alarm: { hold, heldUntil, incident },
}: {
  alarm: AlarmStateFragment;
}): ReactNode {
  return (
    <>
      {incident ? (
        <PageLink to={`incidents/${incident.id}`}>
          #{incident.number}, {incident.resolvedAt ? 'resolved' : 'open'}
        </PageLink>
      ) : (
        'None'
      )}
      {hold === 'MAINTENANCE' && <Aside>Held until maintenance ends</Aside>}
      {heldUntil && (
        <Aside>
          Held by the cooldown. If it lasts, it is told <Time at={heldUntil} />
        </Aside>
      )}
    </>
  );
}
