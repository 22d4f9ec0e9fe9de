import { Checkbox, Group, NativeSelect, NumberInput, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { MarkdownInput } from '../../../ui/Markdown.tsx';
import type { ApiForm } from '../../../ui/useApiForm.ts';
import { optionsOf } from '../../../ui/vocabulary.ts';
import { WorkFields, ZoneSelect } from '../WorkFields.tsx';
import { NextDates } from './NextDates.tsx';
import { weekdayLabels, weekLabels } from './terms.ts';
import { type RecurrenceValues, type SeriesValues, timingOf } from './values.ts';

const patterns: Record<RecurrenceValues['pattern'], string> = {
  WEEKLY: 'Weekly',
  WEEKDAY_OF_MONTH: 'Monthly, on a weekday',
  DAY_OF_MONTH: 'Monthly, on a date',
};

const pair = { base: 1, xs: 2 };
const whole = { min: 1, allowDecimal: false, allowNegative: false, hideControls: true, maxLength: 5 };

interface Props {
  form: ApiForm<SeriesValues>;
  components: { key: string; name: string }[];
  /** The id of the series that is being edited. */
  series?: string;
}

export function SeriesFields({ form, components, series }: Props): ReactNode {
  const { pattern } = form.values.recurrence;
  const field = (name: keyof RecurrenceValues): object => form.getInputProps(`recurrence.${name}`);
  return (
    <>
      <TextInput label="Title" placeholder="What will be done" autoFocus {...form.getInputProps('title')} />
      <SimpleGrid cols={pair}>
        <NativeSelect label="Repeats" data={optionsOf(patterns)} {...field('pattern')} />
        <NumberInput
          label={`Every how many ${pattern === 'WEEKLY' ? 'weeks' : 'months'}`}
          {...whole}
          {...field('interval')}
        />
      </SimpleGrid>
      {pattern === 'WEEKLY' && (
        <Checkbox.Group label="Days" {...field('weekdays')}>
          <Group my={6}>
            {optionsOf(weekdayLabels).map((option) => (
              <Checkbox key={option.value} {...option} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
      {pattern === 'WEEKDAY_OF_MONTH' && (
        <SimpleGrid cols={pair}>
          <NativeSelect label="Which in the month" data={optionsOf(weekLabels)} {...field('weekOfMonth')} />
          <NativeSelect label="Weekday" data={optionsOf(weekdayLabels)} {...field('weekday')} />
        </SimpleGrid>
      )}
      {pattern === 'DAY_OF_MONTH' && (
        <NumberInput
          label="Day of the month"
          description="A month that is too short takes its last day."
          {...whole}
          {...field('dayOfMonth')}
        />
      )}
      <SimpleGrid cols={pair}>
        <TextInput type="time" label="Starts at" {...field('time')} />
        <NumberInput label="Length in minutes" {...whole} {...field('durationMinutes')} />
        <ZoneSelect {...field('timeZone')} />
        <NumberInput label="Days of notice" {...whole} {...form.getInputProps('announceDaysAhead')} />
        <TextInput type="date" label="First day (optional)" {...field('firstDay')} />
        <TextInput type="date" label="Last day (optional)" {...field('lastDay')} />
      </SimpleGrid>
      <NextDates timing={timingOf(form.values)} series={series} />
      <WorkFields form={form} components={components}>
        <MarkdownInput
          label="Message"
          placeholder="What you will do, and why. It announces each window."
          {...form.getInputProps('body')}
        />
      </WorkFields>
    </>
  );
}
