import { NativeSelect, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { optionsOf, type Vocabulary } from './vocabulary.ts';

export interface Filter<Value extends string> {
  value: Value | null;
  set: (value: string) => void;
}

/** A list's filter, kept in the address so that the view can be linked to. */
export function useFilter<Value extends string = string>(
  name: string,
  among?: Vocabulary<Value>,
): Filter<Value> {
  const [params, setParams] = useSearchParams();
  const value = params.get(name);
  return {
    value: value && (!among || Object.hasOwn(among, value)) ? (value as Value) : null,
    set: (next) => {
      const changed = new URLSearchParams(location.search);
      if (next) changed.set(name, next);
      else changed.delete(name);
      setParams(changed, { replace: true, preventScrollReset: true });
    },
  };
}

export function SearchFilter({ label, filter }: { label: string; filter: Filter<string> }): ReactNode {
  const search = useDebouncedCallback(filter.set, 250);
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={16} aria-hidden />}
      defaultValue={filter.value ?? ''}
      onChange={(event) => search(event.currentTarget.value.trim())}
      flex="1 1 14rem"
      maw={380}
    />
  );
}

export function DayFilter({ label, filter }: { label: string; filter: Filter<string> }): ReactNode {
  return (
    <TextInput
      type="date"
      aria-label={label}
      leftSection={<span aria-hidden>{label}</span>}
      leftSectionWidth={52}
      leftSectionProps={{ style: { fontSize: 'var(--mantine-font-size-sm)' } }}
      defaultValue={filter.value ?? ''}
      onChange={(event) => filter.set(event.currentTarget.value)}
    />
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  /** The words for no filter, such as "Every state". */
  all: string;
  among: Vocabulary<Value>;
  filter: Filter<Value>;
}

export function ChoiceFilter<Value extends string>({
  label,
  all,
  among,
  filter,
}: ChoiceProps<Value>): ReactNode {
  return (
    <NativeSelect
      aria-label={label}
      data={[{ value: '', label: all }, ...optionsOf(among)]}
      value={filter.value ?? ''}
      onChange={(event) => filter.set(event.currentTarget.value)}
    />
  );
}
