import { Checkbox, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { Loaded } from '../../ui/states.tsx';
import { PageableMembersQuery } from './operations.ts';

interface Props {
  /** As the destination's form holds a list: an address on each line. */
  value?: string;
  onChange: (value: string) => void;
}

export function MembersInput({ value = '', onChange, ...props }: Props): ReactNode {
  const chosen = value.split('\n').filter(Boolean);
  return (
    <Loaded result={useProjectQuery(PageableMembersQuery)}>
      {({ members }) => {
        const active = members.filter(({ deactivatedAt }) => !deactivatedAt);
        const former = chosen.filter((email) => !active.some((member) => member.email === email));
        return (
          <Checkbox.Group
            label="Members"
            description="Each adds their own browsers and phone under Being paged."
            value={chosen}
            onChange={(emails) => onChange(emails.join('\n'))}
            {...props}
          >
            <Stack gap="xs" my={6}>
              {active.map(({ name, email }) => (
                <Checkbox key={email} value={email} label={`${name} (${email})`} />
              ))}
              {former.map((email) => (
                <Checkbox key={email} value={email} label={`${email} (no active member)`} />
              ))}
            </Stack>
          </Checkbox.Group>
        );
      }}
    </Loaded>
  );
}
