import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Facts } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';
import { componentStatuses, incidentStatuses, inWords, type Term } from '../../ui/vocabulary.ts';
import { inputOf, type Step } from './proposal.ts';

/** The page's heading says what these name. */
const unshown = new Set([
  'project',
  'incident',
  'maintenance',
  'update',
  'maintenanceUpdate',
  'idempotencyKey',
]);

const labels: Record<string, string> = {
  body: 'Message',
  at: 'Backdated to',
  nextUpdateBy: 'Promises the next update by',
  notify: 'Tell subscribers',
  silent: 'Tell nobody',
  onlyFor: 'Only for these customer groups',
};

const terms: Record<string, Term | undefined> = { ...incidentStatuses, ...componentStatuses };

function shown(field: string, value: unknown): string {
  if (value === null && ['title', 'status', 'severity'].includes(field)) return 'Stays as it is';
  if (value === null || value === '' || (Array.isArray(value) && value.length === 0)) return 'None';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) return value.map((item) => shown(field, item)).join('\n');
  if (typeof value === 'object')
    return Object.entries(value)
      .map(([name, part]) => shown(name, part))
      .join(': ');
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  if (field === 'status') return terms[text]?.label ?? text;
  return ['severity', 'tier', 'notices'].includes(field) ? inWords(text.toLowerCase()) : text;
}

const times = new Set(['at', 'endsAt', 'nextUpdateBy', 'publishedAt', 'resolvedAt', 'startedAt', 'startsAt']);

function Value({ field, value }: { field: string; value: unknown }): ReactNode {
  return times.has(field) && typeof value === 'string' ? <Time at={value} exact /> : shown(field, value);
}

const first = ['title', 'body', 'status', 'severity'];
const placeOf = (field: string): number => (first.includes(field) ? first.indexOf(field) : first.length);

export function fieldsOf(step: Step): string[] {
  return Object.keys(inputOf(step))
    .filter((field) => !unshown.has(field))
    .toSorted((one, other) => placeOf(one) - placeOf(other));
}

export function labelOf(field: string): string {
  return labels[field] ?? inWords(field);
}

/** Every field, also one that this page has no name for. Markdown is shown as typed, so that no link hides its target. */
export function Steps({ steps }: { steps: Step[] }): ReactNode {
  return steps.map((step, index) => {
    const facts = fieldsOf(step).map((field): [string, ReactNode] => [
      labelOf(field),
      <span key={field} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        <Value field={field} value={inputOf(step)[field]} />
      </span>,
    ]);
    return (
      <Stack key={index} gap="xs">
        {(steps.length > 1 || facts.length === 0) && <Text fw={650}>{inWords(step.mutation)}</Text>}
        <Facts facts={Object.fromEntries(facts)} />
      </Stack>
    );
  });
}
