import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import { confirmFirst } from '../../ui/Dialog.tsx';

const MachineForget = graphql(`
  mutation MachineForget($input: MachineForgetInput!) {
    machineForget(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function ForgetMachine({ machine }: { machine: string }): ReactNode {
  const ask = (): void =>
    confirmFirst({
      title: `Forget ${machine}?`,
      consequence:
        'Do this once you are sure that Belfry no longer runs there. The warning then ends in every project.',
      label: 'Forget machine',
      run: () => mutate(MachineForget, { machine }),
    });
  return (
    <Button variant="default" size="xs" onClick={ask}>
      Forget this machine
    </Button>
  );
}
