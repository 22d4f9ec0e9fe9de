import { Button, Code, CopyButton, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Dialog, useCloseDialog } from './Dialog.tsx';
import { Notice } from './Notice.tsx';

interface Props {
  title: string;
  secret: string;
  /** What to do with it. */
  children: ReactNode;
}

export function SecretDialog({ title, secret, children }: Props): ReactNode {
  const close = useCloseDialog();
  return (
    <Dialog title={title} insistent>
      <Stack>
        <Notice tone="caution" title="Copy it now.">
          It is not shown again.
        </Notice>
        <Code p="sm" fz="sm" style={{ userSelect: 'all' }} data-testid="secret">
          {secret}
        </Code>
        <Text size="sm">{children}</Text>
        <Group gap="xs">
          <CopyButton value={secret}>
            {({ copied, copy }) => <Button onClick={copy}>{copied ? 'Copied' : 'Copy'}</Button>}
          </CopyButton>
          <Button variant="default" onClick={close}>
            Done
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
