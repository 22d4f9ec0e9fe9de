import { Button, SimpleGrid, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Refusal } from '../../api/mutate.ts';
import { useProject } from '../../shell/session.ts';
import { FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { exportUrl } from '../../ui/ExportButton.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';

export function ExportDeliveriesButton(): ReactNode {
  const { can, slug } = useProject();
  return (
    can('ADMIN') && (
      <Button variant="default" onClick={() => openDialog(<ExportDialog slug={slug} />)}>
        Export
      </Button>
    )
  );
}

function refuse(field: string, message: string): Promise<never> {
  return Promise.reject(new Refusal([{ code: 'INVALID', field: [field], message }]));
}

function ExportDialog({ slug }: { slug: string }): ReactNode {
  const form = useApiForm({
    initialValues: { from: '', to: '', domain: '' },
    // A browser says little of a download that the server refuses, so the likely mistakes are caught here.
    submit: ({ from, to, domain: typed }) => {
      const domain = typed.trim();
      if (from && to && to < from) return refuse('to', 'This cannot be before the first day.');
      if (domain && !/^@?([\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u.test(domain))
        return refuse('domain', 'Give a domain such as @example.com.');
      const href = exportUrl(slug, 'deliveries', { from, to, domain });
      Object.assign(document.createElement('a'), { href, download: '' }).click();
      return Promise.resolve();
    },
  });
  return (
    <FormDialog title="Export deliveries" form={form} submitLabel="Download CSV" guarded={false}>
      <Text size="sm">
        One row for each message and recipient. Leave a field empty to take everything. Days are those of the
        project's time zone.
      </Text>
      <SimpleGrid cols={2}>
        <TextInput type="date" label="First day" {...form.getInputProps('from')} />
        <TextInput type="date" label="Last day" {...form.getInputProps('to')} />
      </SimpleGrid>
      <TextInput label="Domain" placeholder="@example.com" {...form.getInputProps('domain')} />
    </FormDialog>
  );
}
