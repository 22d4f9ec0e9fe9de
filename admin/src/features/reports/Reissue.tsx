import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { ReportQuery } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { EditButton, FormDialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { InternalCheckbox } from './ScheduleDialog.tsx';

const ReportReissue = graphql(`
  mutation ReportReissue($input: ReportReissueInput!) {
    reportReissue(input: $input) {
      report {
        id
      }
      userErrors {
        ...Mistake
      }
    }
  }
`);

interface Props {
  report: NonNullable<NonNullable<ReportQuery['project']>['report']>;
}

/** Says how a report stands to later corrections, and offers to publish it again. */
export function Reissue({ report }: Props): ReactNode {
  const { can } = useProject();
  const { replaces, replacedBy, outdated } = report;
  if (replacedBy) {
    return (
      <Notice tone="caution" title="This report has been reissued.">
        See <PageLink to={`reports/${replacedBy.id}`}>the corrected report</PageLink>.
      </Notice>
    );
  }
  if (outdated) {
    const action = can('ADMIN') && (
      <EditButton dialog={<ReissueDialog report={report} />}>Reissue</EditButton>
    );
    return (
      <Notice tone="caution" title="This period counts differently today." action={action}>
        Its history has changed since. The report stays as it was published.
      </Notice>
    );
  }
  return (
    replaces && (
      <Notice tone="note" title="This is a corrected report.">
        It replaces <PageLink to={`reports/${replaces.id}`}>the earlier report</PageLink>.
      </Notice>
    )
  );
}

function ReissueDialog({ report: { id, internal } }: Props): ReactNode {
  const { path } = useProject();
  const navigate = useNavigate();
  const form = useApiForm({
    initialValues: { internal },
    submit: async (values, { idempotencyKey }) => {
      const { report } = await mutate(ReportReissue, { report: id, ...values, idempotencyKey });
      await navigate(path(`reports/${report!.id}`));
    },
  });
  return (
    <FormDialog title="Reissue this report" form={form} submitLabel="Reissue" guarded={false}>
      <Text size="sm">
        The same period is counted again, against the same targets, and published as a corrected report.
      </Text>
      <InternalCheckbox {...form.getInputProps('internal', { type: 'checkbox' })} />
    </FormDialog>
  );
}
