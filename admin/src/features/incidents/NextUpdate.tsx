import { NativeSelect } from '@mantine/core';
import { DateTime, Duration } from 'luxon';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/Notice.tsx';
import { Time } from '../../ui/Time.tsx';
import type { IncidentProps } from './incident.ts';

const waits = [15, 30, 60, 120, 240, 480, 1440].map((minutes) => ({
  value: String(minutes),
  label: `In ${Duration.fromObject({ minutes }, { locale: 'en' }).rescale().toHuman()}`,
}));

interface Props {
  value?: string | null;
  error?: ReactNode;
  onChange: (time: string | null) => void;
}

/** A wait becomes a time as it is chosen, so that the preview shows the very time that is promised. */
export function NextUpdateInput({ value, error, onChange }: Props): ReactNode {
  const chosen = value && `By ${DateTime.fromISO(value, { locale: 'en' }).toFormat('ccc HH:mm ZZZZ')}`;
  const timeAfter = (minutes: number): string => DateTime.utc().plus({ minutes }).startOf('minute').toISO();
  return (
    <NativeSelect
      label="Promise the next update"
      description="The page and messages show the time, and the team is reminded before it."
      data={[{ value: '', label: 'No promise' }, ...(chosen ? [{ value, label: chosen }] : []), ...waits]}
      value={value ?? ''}
      error={error}
      onChange={({ currentTarget }) =>
        onChange(currentTarget.value ? timeAfter(Number(currentTarget.value)) : null)
      }
    />
  );
}

export function NextUpdateNotice({ incident: { nextUpdateBy } }: IncidentProps): ReactNode {
  if (!nextUpdateBy) return null;
  const time = <Time at={nextUpdateBy} exact />;
  return DateTime.fromISO(nextUpdateBy) > DateTime.now() ? (
    <Notice tone="note">The next update is promised by {time}.</Notice>
  ) : (
    <Notice tone="caution" title="An update is overdue.">
      It was promised by {time}.
    </Notice>
  );
}
