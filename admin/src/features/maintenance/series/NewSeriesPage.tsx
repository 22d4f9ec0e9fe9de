import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { mutate } from '../../../api/mutate.ts';
import { useProjectQuery } from '../../../api/query.ts';
import { graphql } from '../../../generated/gql.ts';
import type { MaintenanceChoicesFragment, MaintenanceSeriesCreateInput } from '../../../generated/graphql.ts';
import { useProject } from '../../../shell/session.ts';
import { Form } from '../../../ui/Form.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { useApiForm } from '../../../ui/useApiForm.ts';
import { WithPreview, withWords } from '../../insight/AudiencePreview.tsx';
import { listPage } from '../terms.ts';
import { SeriesCreate } from './operations.ts';
import { SeriesFields } from './SeriesFields.tsx';
import { blankValues, type SeriesValues, timingOf } from './values.ts';

const ChoicesQuery = graphql(`
  query NewSeries($slug: String!) {
    project(slug: $slug) {
      ...MaintenanceChoices
    }
  }
`);

export default function NewSeriesPage(): ReactNode {
  return (
    <Page
      title="Schedule a series"
      parent={listPage}
      description="Maintenance that repeats. Each window is announced by itself, so the preview counts only those that are announced at once."
    >
      <Loaded result={useProjectQuery(ChoicesQuery)}>
        {(project) => <NewSeriesForm project={project} />}
      </Loaded>
    </Page>
  );
}

function NewSeriesForm({ project }: { project: MaintenanceChoicesFragment }): ReactNode {
  const { slug, path } = useProject();
  const navigate = useNavigate();
  const form = useApiForm<SeriesValues>({
    initialValues: blankValues(project.timeZone),
    submit: async (values, { idempotencyKey }) => {
      const { series } = await mutate(SeriesCreate, { ...inputOf(values), idempotencyKey });
      await navigate(path(`maintenance/series/${series!.id}`), { replace: true });
    },
  });

  function inputOf(values: SeriesValues): MaintenanceSeriesCreateInput {
    return { ...values, ...timingOf(values), project: slug };
  }

  return (
    <WithPreview of={{ maintenanceSeriesCreate: withWords(inputOf(form.values)) }}>
      <Form form={form} tall submitLabel="Schedule series">
        <SeriesFields form={form} components={project.components} />
      </Form>
    </WithPreview>
  );
}
