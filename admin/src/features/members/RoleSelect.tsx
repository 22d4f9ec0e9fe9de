import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { optionsOf, roles } from '../../ui/vocabulary.ts';

export function RoleSelect(props: NativeSelectProps): ReactNode {
  return (
    <NativeSelect
      label="Role"
      description="A viewer reads, a responder also handles incidents and maintenance, and an admin also changes the set-up."
      data={optionsOf(roles)}
      {...props}
    />
  );
}
