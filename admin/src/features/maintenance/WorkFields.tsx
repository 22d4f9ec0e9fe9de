import { Checkbox, Group, MultiSelect, Select, type SelectProps, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import type { MaintenanceNotice } from '../../generated/graphql.ts';
import type { ApiForm } from '../../ui/useApiForm.ts';
import { optionsByKey, timeZonesWith } from '../../ui/vocabulary.ts';
import { OnlyForInput } from '../customers/OnlyFor.tsx';
import { noticeLabels } from './terms.ts';

export interface WorkValues {
  title: string;
  body: string;
  impact: string;
  components: string[];
  onlyFor: string[];
  autoComplete: boolean;
  notices: MaintenanceNotice[];
}

interface Props<Values> {
  form: ApiForm<Values>;
  components: { key: string; name: string }[];
  /** The message's field. */
  children: ReactNode;
}

/** What one maintenance and a series both ask, after their times. */
export function WorkFields<Values extends WorkValues>({
  form,
  components,
  children,
}: Props<Values>): ReactNode {
  return (
    <>
      <MultiSelect
        label="Components"
        description="They show as under maintenance, and their alerts are held. None means the whole project."
        data={optionsByKey(components)}
        searchable
        {...form.getInputProps('components')}
      />
      <OnlyForInput {...form.getInputProps('onlyFor')} />
      <Textarea
        label="Expected impact"
        placeholder="What people will notice"
        autosize
        minRows={2}
        {...form.getInputProps('impact')}
      />
      {children}
      <Checkbox.Group
        label="Notices"
        description="The reminder goes 24 hours before the start, if that is over 48 hours away."
        {...form.getInputProps('notices')}
      >
        <Group my={6}>
          {Object.entries(noticeLabels).map(([value, label]) => (
            <Checkbox key={value} value={value} label={label} />
          ))}
        </Group>
      </Checkbox.Group>
      <Checkbox
        label="Complete it at its end"
        description="Otherwise it goes on, and holds alerts, until someone completes it."
        {...form.getInputProps('autoComplete', { type: 'checkbox' })}
      />
    </>
  );
}

export function ZoneSelect(select: SelectProps): ReactNode {
  const zones = timeZonesWith(select.value ?? 'UTC');
  return <Select label="Time zone" data={zones} searchable allowDeselect={false} {...select} />;
}
