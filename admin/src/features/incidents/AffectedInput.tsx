import { CloseButton, Group, NativeSelect, Select, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { explain } from '../../api/errors.ts';
import { useProjectQuery } from '../../api/query.ts';
import type { AffectedComponentInput, ComponentStatus } from '../../generated/graphql.ts';
import { componentStatuses, optionsOf } from '../../ui/vocabulary.ts';
import { LayoutQuery } from '../components/layout.ts';

interface Props {
  /** What the incident says already. `value` holds only the changes to it. */
  current?: AffectedComponentInput[];
  value?: AffectedComponentInput[];
  onChange: (value: AffectedComponentInput[]) => void;
  /** Takes one of `current` off the incident, as if it had never been affected. */
  onTakeOff?: (component: string) => void;
  error?: ReactNode;
  'data-path'?: string;
}

export const troubledStatuses = optionsOf(componentStatuses).filter(({ value }) => value !== 'OPERATIONAL');
const laterStatuses = [...troubledStatuses, { value: 'OPERATIONAL', label: 'Recovered' }];

/** Chooses components, and the status that an incident gives each. */
export function AffectedInput({
  current = [],
  value = [],
  onChange,
  onTakeOff,
  error,
  'data-path': path,
}: Props): ReactNode {
  const layout = useProjectQuery(LayoutQuery);
  const [search, setSearch] = useState('');
  const components = layout.data?.components ?? [];
  const given = new Map([...current, ...value].map(({ component, status }) => [component, status]));
  const isAffected = ({ key }: { key: string }): boolean => given.has(key);
  const isCurrent = (key: string): boolean => current.some(({ component }) => component === key);

  function set(component: string, status: ComponentStatus): void {
    const others = value.filter((change) => change.component !== component);
    const before = current.find((held) => held.component === component)?.status ?? 'OPERATIONAL';
    onChange(status === before ? others : [...others, { component, status }]);
  }

  if (layout.data && components.length === 0) return null;
  return (
    <Stack gap="xs">
      <Select
        label="Affected components"
        placeholder="Add a component"
        description={components.some(isAffected) ? null : 'With none, it concerns the whole project.'}
        data={components
          .filter((component) => !isAffected(component))
          .map(({ key, name }) => ({ value: key, label: name }))}
        searchable
        selectFirstOptionOnChange
        searchValue={search}
        onSearchChange={setSearch}
        onDropdownClose={() => setSearch('')}
        value={null}
        onChange={(key) => key && set(key, 'PARTIAL_OUTAGE')}
        error={error ?? (layout.error && explain(layout.error))}
        data-path={path}
      />
      {components.filter(isAffected).map(({ key, name }) => (
        <Group key={key} gap="xs" wrap="nowrap">
          <Text size="sm" flex="1 0 6rem">
            {name}
          </Text>
          <NativeSelect
            aria-label={`Status of ${name}`}
            miw={0}
            data={isCurrent(key) ? laterStatuses : troubledStatuses}
            value={given.get(key)}
            onChange={(event) => set(key, event.currentTarget.value as ComponentStatus)}
          />
          <CloseButton
            aria-label={`${name} is not affected`}
            onClick={() => (isCurrent(key) ? onTakeOff?.(key) : set(key, 'OPERATIONAL'))}
          />
        </Group>
      ))}
    </Stack>
  );
}
