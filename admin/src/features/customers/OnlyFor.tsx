import { MultiSelect, type MultiSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { Badge } from '../../ui/Badge.tsx';
import { GroupNamesQuery } from './operations.ts';

/** The names of the project's groups by key, and of those among `keys` that have been deleted. */
function useGroupNames(keys: string[]): Map<string, string> {
  const groups = useProjectQuery(GroupNamesQuery).data?.customerGroups;
  return new Map([
    ...keys.map((key) => [key, groups ? 'A deleted group' : '…'] as const),
    ...(groups ?? []).map(({ key, name }) => [key, name] as const),
  ]);
}

/** Shown only in a project that has customer groups. */
export function OnlyForInput(select: MultiSelectProps): ReactNode {
  const chosen = select.value ?? [];
  const names = useGroupNames(chosen);
  if (names.size === 0) return null;
  return (
    <MultiSelect
      label="Who is it for"
      description="Choose customer groups, and nobody else sees it or is told of it."
      placeholder={chosen.length === 0 ? 'Everyone' : undefined}
      data={[...names].map(([value, label]) => ({ value, label }))}
      searchable
      {...select}
    />
  );
}

export function GroupNames({ keys }: { keys: string[] }): ReactNode {
  const names = useGroupNames(keys);
  return keys.map((key) => names.get(key)).join(', ');
}

export function OnlyForBadge({ keys }: { keys: string[] }): ReactNode {
  return keys.length > 0 && <GroupsBadge keys={keys} />;
}

function GroupsBadge({ keys }: { keys: string[] }): ReactNode {
  const names = useGroupNames(keys);
  const whom = keys.length > 2 ? `${keys.length} groups` : keys.map((key) => names.get(key)).join(' and ');
  return <Badge label={`Only for ${whom}`} tone="note" />;
}
