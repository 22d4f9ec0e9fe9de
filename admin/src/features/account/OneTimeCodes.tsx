import { Button, Group, PasswordInput, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { OneTimeCodesInput } from '../../generated/graphql.ts';
import { Dialog, FormDialog, openDialog, useCloseDialog } from '../../ui/Dialog.tsx';
import { Panel } from '../../ui/Page.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { CodeInput } from '../access/code.tsx';
import { CodeSetup, RecoveryCodes } from '../access/CodeSetup.tsx';

const OneTimeCodesDisable = graphql(`
  mutation OneTimeCodesDisable($input: OneTimeCodesInput!) {
    oneTimeCodesDisable(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const RecoveryCodesReplace = graphql(`
  mutation RecoveryCodesReplace($input: OneTimeCodesInput!) {
    recoveryCodesReplace(input: $input) {
      recoveryCodes
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function OneTimeCodes({ left, required }: { left: number | null; required: boolean }): ReactNode {
  if (left === null) {
    return (
      <Panel
        title="One-time codes"
        description="With a code from an authenticator app, your password alone lets nobody in."
      >
        <CodeSetup onEnabled={showRecoveryCodes} />
      </Panel>
    );
  }
  const replace = (
    <ProofDialog
      label="Replace recovery codes"
      consequence="Those that you have now stop working."
      run={async (proof) => showRecoveryCodes((await mutate(RecoveryCodesReplace, proof)).recoveryCodes!)}
    />
  );
  const remove = (
    <ProofDialog
      label="Remove the app"
      consequence={
        required
          ? 'Codes are required here, so you must then set up an app again.'
          : 'Your password alone will then let you in.'
      }
      run={async (proof) => {
        await mutate(OneTimeCodesDisable, proof);
        // The session is now good for nothing but the set-up, to which a fresh start leads.
        if (required) location.reload();
      }}
    />
  );
  return (
    <Panel title="One-time codes" description={`They are on. Recovery codes left: ${left}.`}>
      <Group gap="xs">
        <Button variant="default" onClick={() => openDialog(replace)}>
          Replace recovery codes
        </Button>
        <Button variant="default" onClick={() => openDialog(remove)}>
          Remove the app
        </Button>
      </Group>
    </Panel>
  );
}

function showRecoveryCodes(codes: string[]): void {
  openDialog(<RecoveryDialog codes={codes} />);
}

function RecoveryDialog({ codes }: { codes: string[] }): ReactNode {
  return (
    <Dialog title="Your recovery codes" insistent>
      <RecoveryCodes codes={codes} onDone={useCloseDialog()} />
    </Dialog>
  );
}

interface ProofProps {
  label: string;
  consequence: string;
  run: (proof: OneTimeCodesInput) => Promise<void>;
}

function ProofDialog({ label, consequence, run }: ProofProps): ReactNode {
  const form = useApiForm({ initialValues: { password: '', code: '' }, submit: run });
  return (
    <FormDialog title={label} form={form} submitLabel={label} guarded={false}>
      <Text size="sm">{consequence}</Text>
      <PasswordInput
        label="Your password"
        autoComplete="current-password"
        data-autofocus
        {...form.getInputProps('password')}
      />
      <CodeInput {...form.getInputProps('code')} />
    </FormDialog>
  );
}
