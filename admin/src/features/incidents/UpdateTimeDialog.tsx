import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { instantOf, inThisZone, TimeInput, typedTime } from './times.tsx';

const EditUpdateTime = graphql(`
  mutation IncidentEditUpdateTime($input: IncidentEditUpdateTimeInput!) {
    incidentEditUpdateTime(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function UpdateTimeDialog({ id, createdAt }: { id: string; createdAt: string }): ReactNode {
  const form = useApiForm({
    initialValues: { at: typedTime(createdAt) },
    submit: ({ at }) => mutate(EditUpdateTime, { update: id, at: instantOf(at, [createdAt]) ?? createdAt }),
  });
  return (
    <FormDialog title="Correct this update's time" form={form} submitLabel="Save">
      <TimeInput
        label="Time"
        description={`${inThisZone} The start, end or statuses that it set move with it. Nobody is told.`}
        step={1}
        data-autofocus
        {...form.getInputProps('at')}
      />
    </FormDialog>
  );
}
