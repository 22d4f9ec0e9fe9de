import { Checkbox, NativeSelect, type CheckboxProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { ReportCadence } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { optionsOf } from '../../ui/vocabulary.ts';
import { cadences } from './terms.ts';

const ReportScheduleSet = graphql(`
  mutation ReportScheduleSet($input: ReportScheduleSetInput!) {
    reportScheduleSet(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

interface Schedule {
  cadence: ReportCadence | '';
  internal: boolean;
}

export function ScheduleDialog({ schedule }: { schedule: Schedule | null }): ReactNode {
  const { slug } = useProject();
  const form = useApiForm<Schedule>({
    initialValues: { cadence: schedule?.cadence ?? '', internal: schedule?.internal ?? false },
    submit: ({ cadence }, { changes: { internal } }) =>
      mutate(ReportScheduleSet, { project: slug, cadence: cadence || null, internal }),
  });
  return (
    <FormDialog title="Report schedule" form={form} submitLabel="Save">
      <NativeSelect
        label="Publish a report"
        description="On the day after the week, month or quarter, at 08:00 in the project's time zone."
        data={[{ value: '', label: 'Only on demand' }, ...optionsOf(cadences)]}
        {...form.getInputProps('cadence')}
      />
      {form.values.cadence && <InternalCheckbox {...form.getInputProps('internal', { type: 'checkbox' })} />}
    </FormDialog>
  );
}

export function InternalCheckbox(props: CheckboxProps): ReactNode {
  return (
    <Checkbox
      label="Internal"
      description="Only the team is told. Otherwise, so are the subscribers who asked for reports."
      {...props}
    />
  );
}
