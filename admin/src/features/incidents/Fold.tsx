import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  summary: string;
  children: ReactNode;
}

/** Fields that most authors can skip. A `Form` unfolds it when one of them is wrong. */
export function Fold({ summary, children }: Props): ReactNode {
  return (
    <details>
      <summary>{summary}</summary>
      <Stack mt="sm">{children}</Stack>
    </details>
  );
}
