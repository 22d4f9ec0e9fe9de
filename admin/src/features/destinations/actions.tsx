import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { ChannelFormFragment, DestinationRowFragment } from '../../generated/graphql.ts';
import { ActionButton, report } from '../../ui/action.tsx';
import type { RowAction } from '../../ui/DataTable.tsx';
import { Dialog, FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { TestResult } from '../../ui/TestResult.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { deletion } from '../dependents/deletion.tsx';
import type { Routing } from '../routes/operations.ts';
import { DestinationDialog, DestinationUpdate, showSigningSecret } from './DestinationDialog.tsx';

const DestinationTest = graphql(`
  mutation DestinationTest($input: DestinationIdInput!) {
    destinationTest(input: $input) {
      ...TestOutcome
      userErrors {
        ...Mistake
      }
    }
  }
`);

const RotateSecret = graphql(`
  mutation RotateSecret($input: DestinationRotateSecretInput!) {
    destinationRotateSecret(input: $input) {
      signingSecret
      userErrors {
        ...Mistake
      }
    }
  }
`);

const DestinationDelete = graphql(`
  mutation DestinationDelete($input: DestinationIdInput!) {
    destinationDelete(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

interface Props {
  destination: DestinationRowFragment;
}

export function destinationActions(
  destination: DestinationRowFragment,
  channel?: ChannelFormFragment,
  routing?: Routing | null,
): (RowAction | false)[] {
  const { id, name, enabled, signs, declared } = destination;
  if (declared || !channel || !routing) return [];
  return [
    {
      label: 'Edit',
      edit: <DestinationDialog channel={channel} destination={destination} routing={routing} />,
    },
    signs && { label: 'Rotate secret', run: () => openDialog(<RotateDialog destination={destination} />) },
    {
      label: enabled ? 'Switch off' : 'Switch on',
      run: () => void report(mutate(DestinationUpdate, { destination: id, enabled: !enabled })),
    },
    deletion({
      name,
      of: { kind: 'DESTINATION', key: id },
      consequence: 'Its settings are lost, and messages that still wait for it are skipped.',
      run: () => mutate(DestinationDelete, { destination: id }),
    }),
  ];
}

export function TestButton({ destination }: Props): ReactNode {
  async function test(): Promise<void> {
    const result = await mutate(DestinationTest, { destination: destination.id });
    openDialog(
      <Dialog title={`Test of ${destination.name}`}>
        <TestResult result={result} />
      </Dialog>,
    );
  }
  return (
    <ActionButton variant="default" size="xs" run={test}>
      Send test
    </ActionButton>
  );
}

const overlaps = [
  { value: '0', label: 'Stop at once: it has leaked' },
  { value: '1', label: 'Keep signing for an hour' },
  { value: '24', label: 'Keep signing for a day' },
  { value: '168', label: 'Keep signing for a week' },
];

function RotateDialog({ destination }: Props): ReactNode {
  const form = useApiForm({
    initialValues: { overlapHours: '24' },
    submit: async ({ overlapHours }) => {
      const { signingSecret } = await mutate(RotateSecret, {
        destination: destination.id,
        overlapHours: Number(overlapHours),
      });
      showSigningSecret(signingSecret!);
    },
  });
  return (
    <FormDialog title={`Rotate the secret of ${destination.name}`} form={form} submitLabel="Rotate">
      <NativeSelect
        label="The old secret"
        description="Meanwhile requests carry both signatures, so your receiver misses nothing."
        data={overlaps}
        data-autofocus
        {...form.getInputProps('overlapHours')}
      />
    </FormDialog>
  );
}
