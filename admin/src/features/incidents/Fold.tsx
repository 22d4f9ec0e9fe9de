import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  summary: string;
  /** Unfolds it, as when one of its fields is wrong. */
  open: boolean;
  children: ReactNode;
}

/** Fields that most authors can skip. */
export function Fold({ summary, open, children }: Props): ReactNode {
  return (
    <details open={open || undefined}>
      <summary>{summary}</summary>
      <Stack mt="sm">{children}</Stack>
    </details>
  );
}
