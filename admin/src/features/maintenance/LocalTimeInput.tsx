import { NativeSelect, Stack, TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { fromValue, toValue, wallClockOf } from './local-time.ts';

interface Props extends Omit<TextInputProps, 'value' | 'onChange'> {
  label: string;
  zone: string;
  value?: string;
  onChange: (value: string) => void;
}

/** A date and time on the clocks of `zone`, never the browser's. Where they show it twice, it asks which is meant. */
export function LocalTimeInput({ zone, value = '', onChange, ...input }: Props): ReactNode {
  const wallClock = wallClockOf(value);
  const time = fromValue(wallClock, zone);
  const readings = time.isValid ? time.getPossibleOffsets() : [];
  const choices = readings.map((reading, index) => ({
    value: toValue(reading),
    label: `${index === 0 ? 'Before' : 'After'} the clocks go back (UTC${reading.toFormat('ZZ')})`,
  }));
  return (
    <Stack gap="xs">
      <TextInput
        type="datetime-local"
        {...input}
        value={wallClock}
        onChange={({ target }) => onChange(target.value)}
      />
      {choices.length > 1 && (
        <NativeSelect
          label={`${input.label}: which ${time.toFormat('HH:mm')}?`}
          data={[{ value: wallClock, label: 'It occurs twice that night' }, ...choices]}
          disabled={input.disabled}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Stack>
  );
}
