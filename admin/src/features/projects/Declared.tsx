import { Fieldset } from '@mantine/core';
import type { ReactNode } from 'react';
import { DeclaredBadge } from '../routes/DeclaredBadge.tsx';

/** Shows settings as read-only when the configuration file declares them. */
export function Declared({ declared, children }: { declared: boolean; children: ReactNode }): ReactNode {
  if (!declared) return children;
  return (
    <Fieldset variant="unstyled" legend={<DeclaredBadge />} disabled>
      {children}
    </Fieldset>
  );
}
