import { SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { MaintenanceChoicesFragment } from '../../generated/graphql.ts';
import { Notice } from '../../ui/Notice.tsx';
import type { ApiForm } from '../../ui/useApiForm.ts';
import { fromValue, wallClockOf } from './local-time.ts';
import { LocalTimeInput } from './LocalTimeInput.tsx';
import { WorkFields, type WorkValues, ZoneSelect } from './WorkFields.tsx';

export interface MaintenanceValues extends WorkValues {
  startsAt: string;
  endsAt: string;
  timeZone: string;
}

interface Props {
  form: ApiForm<MaintenanceValues>;
  project: MaintenanceChoicesFragment;
  isNew?: boolean;
  hasStarted?: boolean;
  /** The message's field. */
  children: ReactNode;
}

function hoursUntil(time: string, zone: string): number {
  return fromValue(time, zone).diffNow().as('hours');
}

/** Its start has passed and its end has not, or is still to be typed. */
export function beginsNow({ startsAt, endsAt, timeZone }: MaintenanceValues): boolean {
  return hoursUntil(startsAt, timeZone) <= 0 && !(hoursUntil(endsAt, timeZone) <= 0);
}

/** What scheduling and editing both ask. */
export function MaintenanceFields({ form, project, isNew, hasStarted, children }: Props): ReactNode {
  const { startsAt, endsAt, timeZone, notices } = form.values;
  const hoursOfNotice = hoursUntil(startsAt, timeZone);
  const isShortNotice =
    (form.isDirty('startsAt') || form.isDirty('timeZone')) && hoursOfNotice > 0 && hoursOfNotice < 24;

  return (
    <>
      <TextInput label="Title" placeholder="What will be done" autoFocus {...form.getInputProps('title')} />
      <ZoneSelect
        disabled={hasStarted}
        {...form.getInputProps('timeZone')}
        onChange={(zone: string | null) =>
          zone &&
          form.setValues({ timeZone: zone, startsAt: wallClockOf(startsAt), endsAt: wallClockOf(endsAt) })
        }
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <LocalTimeInput
          label="Starts"
          zone={timeZone}
          disabled={hasStarted}
          {...form.getInputProps('startsAt')}
        />
        <LocalTimeInput label="Ends" zone={timeZone} {...form.getInputProps('endsAt')} />
      </SimpleGrid>
      {isNew && beginsNow(form.values) && (
        <Notice tone="caution" title="This start has passed, so the maintenance begins now.">
          Its start was {fromValue(startsAt, timeZone).toRelative({ locale: 'en' })}. If you meant a later
          day, check the date.
        </Notice>
      )}
      {isShortNotice && notices.length > 0 && (
        <Notice tone="caution" title="This gives less than 24 hours' notice.">
          People may not have time to plan around it.
        </Notice>
      )}
      <WorkFields form={form} components={project.components}>
        {children}
      </WorkFields>
    </>
  );
}
