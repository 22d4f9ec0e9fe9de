import { Anchor, Button, Group, TextInput, Title } from '@mantine/core';
import { IconRocket } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import type { DeploymentDetailsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { DeploymentRecord, DeploymentsQuery } from './operations.ts';

export function DeploymentName({ name, url }: DeploymentDetailsFragment): ReactNode {
  if (!url) return name;
  return (
    <Anchor href={url} rel="noreferrer" inherit>
      {name}
    </Anchor>
  );
}

export function Deployments(): ReactNode {
  const { can } = useProject();
  const paging = usePaging();
  const result = useProjectQuery(DeploymentsQuery, { after: paging.after });
  return (
    <>
      <Group justify="space-between">
        <Title order={2}>Deployments</Title>
        {can('RESPONDER') && (
          <Button variant="default" size="xs" onClick={() => openDialog(<RecordDialog />)}>
            Record deployment
          </Button>
        )}
      </Group>
      <Loaded result={result}>
        {({ deployments }) => (
          <DataTable
            label="Deployments"
            rows={deployments}
            paging={paging}
            columns={{
              Deployment: (deployment) => <DeploymentName {...deployment} />,
              Environment: ({ environment }) => environment,
              When: ({ at }) => <Time at={at} />,
            }}
            empty={
              <Empty icon={IconRocket} title="No deployments yet">
                Call deploymentRecord from your pipeline, and each new incident shows what was released in the
                hour before.
              </Empty>
            }
          />
        )}
      </Loaded>
    </>
  );
}

function RecordDialog(): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm({
    initialValues: { name: '', url: '', environment: '' },
    submit: (values, { idempotencyKey }) => mutate(DeploymentRecord, { project, ...values, idempotencyKey }),
  });
  return (
    <FormDialog title="Record deployment" form={form} submitLabel="Record">
      <TextInput label="Name" placeholder="api 2.4.1" data-autofocus {...form.getInputProps('name')} />
      <TextInput label="Link" description="Optional." {...form.getInputProps('url')} />
      <TextInput label="Environment" description="Optional." {...form.getInputProps('environment')} />
    </FormDialog>
  );
}
