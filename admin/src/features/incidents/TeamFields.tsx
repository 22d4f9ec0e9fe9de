import { NativeSelect, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Tier } from '../../generated/graphql.ts';
import { optionsOf, type Vocabulary } from '../../ui/vocabulary.ts';

export const teamTexts = [
  ['summary', 'Summary'],
  ['impact', 'Impact'],
  ['rootCause', 'Root cause'],
  ['recommendedAction', 'Recommended action'],
] as const;

export const tiers: Vocabulary<Tier> = {
  INTERRUPT: { label: 'Interrupt', tone: 'serious' },
  DIGEST: { label: 'Digest', tone: 'quiet' },
};

export type TeamValues = Record<(typeof teamTexts)[number][0] | 'environment', string> & { tier: Tier };

/** The form's values for an incident's or a draft's details. */
export function teamValues(saved: { [Name in keyof TeamValues]?: TeamValues[Name] | null }): TeamValues {
  return {
    summary: saved.summary ?? '',
    impact: saved.impact ?? '',
    rootCause: saved.rootCause ?? '',
    recommendedAction: saved.recommendedAction ?? '',
    environment: saved.environment ?? '',
    tier: saved.tier ?? 'INTERRUPT',
  };
}

/** What only the team sees of an incident. */
export function TeamFields({ propsOf }: { propsOf: (name: keyof TeamValues) => object }): ReactNode {
  return (
    <>
      {teamTexts.map(([name, label]) => (
        <Textarea key={name} label={label} autosize maxRows={8} {...propsOf(name)} />
      ))}
      <SimpleGrid cols={2}>
        <TextInput label="Environment" placeholder="production" {...propsOf('environment')} />
        <NativeSelect label="Attention tier" data={optionsOf(tiers)} {...propsOf('tier')} />
      </SimpleGrid>
    </>
  );
}
