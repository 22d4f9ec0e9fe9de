import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Slot } from '../../shell/Slot.tsx';
import { Page } from '../../ui/Page.tsx';

export default function SettingsPage(): ReactNode {
  return (
    <Page title="Settings" description="They hold for this project only.">
      <Stack gap="lg" maw={760}>
        <Slot name="projectSettings" props={{}} />
      </Stack>
    </Page>
  );
}
