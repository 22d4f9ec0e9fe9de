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
  return (
    <Group gap="xs" align="flex-end" wrap="nowrap">
      <TextInput label={label} description={children} value={url} readOnly flex={1} />
      <CopyButton value={url}>
        {({ copied, copy }) => (
          <Button variant="default" onClick={copy} aria-label={`Copy the URL: ${label}`}>
            {copied ? 'Copied' : 'Copy'}
          </Button>
        )}
      </CopyButton>
    </Group>
  );
}
