import { Button, Code, CopyButton, Group, Image, PasswordInput, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import { ActionButton } from '../../ui/action.tsx';
import { Form } from '../../ui/Form.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { CodeInput } from './code.tsx';

const OneTimeCodesPropose = graphql(`
  mutation OneTimeCodesPropose {
    oneTimeCodesPropose {
      secret
      uri
      userErrors {
        ...Mistake
      }
    }
  }
`);

const OneTimeCodesEnable = graphql(`
  mutation OneTimeCodesEnable($input: OneTimeCodesEnableInput!) {
    oneTimeCodesEnable(input: $input) {
      recoveryCodes
      userErrors {
        ...Mistake
      }
    }
  }
`);

interface Props {
  onEnabled: (recoveryCodes: string[]) => void;
}

interface Proposal {
  secret: string | null;
  uri: string | null;
}

/** From a button, by way of the QR code, to the first code. */
export function CodeSetup({ onEnabled }: Props): ReactNode {
  const [proposal, setProposal] = useState<Proposal | null>(null);
  if (proposal) return <Confirmation {...proposal} onEnabled={onEnabled} />;
  return (
    <Group>
      <ActionButton run={() => mutate(OneTimeCodesPropose).then(setProposal)}>Set up an app</ActionButton>
    </Group>
  );
}

function Confirmation({ secret, uri, onEnabled }: Proposal & Props): ReactNode {
  const form = useApiForm({
    initialValues: { code: '', password: '' },
    async submit(values) {
      const { recoveryCodes } = await mutate(OneTimeCodesEnable, { ...values, secret: secret! });
      onEnabled(recoveryCodes!);
    },
  });
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(uri!, { border: 4 }))}`;
  return (
    <Form form={form} submitLabel="Turn codes on" guarded={false}>
      <Text size="sm">Scan this with your authenticator app, or type in the key below it.</Text>
      <Image src={picture} alt="QR code of the key" w={212} h={212} />
      <Code p="xs" fz="sm" style={{ userSelect: 'all' }} data-testid="authenticator-key">
        {secret}
      </Code>
      <CodeInput description="The six digits that the app now shows." {...form.getInputProps('code')} />
      <PasswordInput
        label="Your password"
        autoComplete="current-password"
        {...form.getInputProps('password')}
      />
    </Form>
  );
}

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }): ReactNode {
  const text = codes.join('\n');
  return (
    <Stack>
      <Notice tone="caution" title="Keep these recovery codes somewhere safe.">
        Each lets you in once without your app. They are not shown again.
      </Notice>
      <Code block fz="sm" data-testid="secret">
        {text}
      </Code>
      <Group gap="xs">
        <CopyButton value={text}>
          {({ copied, copy }) => <Button onClick={copy}>{copied ? 'Copied' : 'Copy'}</Button>}
        </CopyButton>
        <Button variant="default" onClick={onDone}>
          Done
        </Button>
      </Group>
    </Stack>
  );
}
