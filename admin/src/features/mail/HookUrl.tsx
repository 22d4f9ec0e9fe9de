import { Button, CopyButton, Group, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';

/** A URL of ours to paste into a provider's settings. The children say where. */
export function HookUrl({
  label,
  url,
  children,
}: {
  label: string;
  url: string;
  children: ReactNode;
}): ReactNode {
  const besideButton = (input: ReactNode): ReactNode => (
    <Group gap="xs" wrap="nowrap">
      <div style={{ flex: 1 }}>{input}</div>
      <CopyButton value={url}>
        {({ copied, copy }) => (
          <Button variant="default" onClick={copy} aria-label={`Copy the URL: ${label}`}>
            {copied ? 'Copied' : 'Copy'}
          </Button>
        )}
      </CopyButton>
    </Group>
  );
  return (
    <TextInput label={label} description={children} value={url} readOnly inputContainer={besideButton} />
  );
}
