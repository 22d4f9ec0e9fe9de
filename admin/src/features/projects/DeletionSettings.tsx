import { Button, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import { restartAt, useProject, useSession } from '../../shell/session.ts';
import { FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { Panel } from '../../ui/Page.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';

const ProjectDelete = graphql(`
  mutation ProjectDelete($input: ProjectDeleteInput!) {
    projectDelete(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function DeletionSettings(): ReactNode {
  const { slug, name } = useProject();
  if (!useSession().me.owner) return null;
  return (
    <Panel
      title="Delete this project"
      description="Its page, subscribers, incidents and whole record are removed for good."
      actions={
        <Button variant="default" onClick={() => openDialog(<DeletionDialog slug={slug} name={name} />)}>
          Delete project
        </Button>
      }
    />
  );
}

function DeletionDialog({ slug, name }: { slug: string; name: string }): ReactNode {
  const form = useApiForm({
    initialValues: { confirmation: '' },
    submit: async ({ confirmation }) => {
      await mutate(ProjectDelete, { project: slug, confirmation: confirmation.trim() });
      restartAt('/');
    },
  });
  return (
    <FormDialog title={`Delete ${name}?`} form={form} submitLabel="Delete for good" danger guarded={false}>
      <Text size="sm">
        Its status page goes at once, and unsent messages stop. Open alerts in pagers are resolved, and nobody
        else is told. Its subscribers, opt-outs, incidents, deliveries and audit log are erased, so export
        what you need first.
      </Text>
      <TextInput
        label={`Type "${slug}" to confirm`}
        autoComplete="off"
        {...form.getInputProps('confirmation')}
      />
    </FormDialog>
  );
}
