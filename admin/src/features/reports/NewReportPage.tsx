import { Paper, SimpleGrid, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { mistakesIn } from '../../api/errors.ts';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { Figures } from './Figures.tsx';
import { InternalCheckbox } from './ScheduleDialog.tsx';
import { reportsPage } from './terms.ts';

const PreviewQuery = graphql(`
  query ReportPreview($slug: String!, $firstDay: String!, $lastDay: String!) {
    project(slug: $slug) {
      reportPreview(firstDay: $firstDay, lastDay: $lastDay) {
        ...ReportFigures
      }
    }
  }
`);

const ReportPublish = graphql(`
  mutation ReportPublish($input: ReportPublishInput!) {
    reportPublish(input: $input) {
      report {
        id
      }
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function NewReportPage(): ReactNode {
  const { slug, path, can } = useProject();
  const navigate = useNavigate();
  const today = DateTime.now();
  const form = useApiForm({
    initialValues: {
      firstDay: today.minus({ days: 29 }).toISODate(),
      lastDay: today.toISODate(),
      internal: false,
    },
    submit: async (values, { idempotencyKey }) => {
      const { report } = await mutate(ReportPublish, { project: slug, ...values, idempotencyKey });
      await navigate(path(`reports/${report!.id}`), { replace: true });
    },
  });
  const [{ firstDay, lastDay }] = useDebouncedValue(form.values, 300);
  const preview = useProjectQuery(PreviewQuery, { firstDay, lastDay });
  const mistakes = mistakesIn(preview.error);
  const propsOf = (day: 'firstDay' | 'lastDay'): object => ({
    ...form.getInputProps(day),
    error: form.errors[day] ?? mistakes?.find(({ field }) => field?.[0] === day)?.message,
  });

  const days = (
    <SimpleGrid cols={{ base: 1, xs: 2 }} maw={520}>
      <TextInput type="date" label="First day" {...propsOf('firstDay')} />
      <TextInput type="date" label="Last day" {...propsOf('lastDay')} />
    </SimpleGrid>
  );
  return (
    <Page title="New report" parent={reportsPage} description="Nobody is told until an admin publishes it.">
      <Paper p={{ base: 'md', sm: 'lg' }}>
        {can('ADMIN') ? (
          <Form form={form} submitLabel="Publish report" guarded={false}>
            {days}
            <InternalCheckbox {...form.getInputProps('internal', { type: 'checkbox' })} />
          </Form>
        ) : (
          days
        )}
      </Paper>
      {!mistakes && (
        <Loaded result={preview}>{({ reportPreview }) => <Figures figures={reportPreview} />}</Loaded>
      )}
    </Page>
  );
}
