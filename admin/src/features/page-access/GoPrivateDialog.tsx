import { List } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProject } from '../../shell/session.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { PageAccessSet } from './operations.ts';
import { WithoutAccess } from './WithoutAccess.tsx';

export function GoPrivateDialog({ hasMirror }: { hasMirror: boolean }): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm({
    initialValues: {},
    async submit() {
      const answer = await mutate(PageAccessSet, { project, access: 'PRIVATE' });
      // Otherwise the page behind says what it waits for.
      if (answer.project?.stillPublicOn.length === 0) notifications.show({ message: 'The page is private.' });
    },
  });
  return (
    <FormDialog title="Make the page private?" form={form} submitLabel="Make private" danger>
      <List size="sm" spacing={4}>
        <List.Item>Feeds, badges and widgets stop working until they are given a feed token.</List.Item>
        <List.Item>The page no longer stays up while the database is away.</List.Item>
        {hasMirror && <List.Item>The mirror ends, and its files are removed.</List.Item>}
      </List>
      <WithoutAccess />
    </FormDialog>
  );
}
