import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { mutate } from '../../../api/mutate.ts';
import { useProjectQuery } from '../../../api/query.ts';
import { graphql } from '../../../generated/gql.ts';
import type {
  MaintenanceChoicesFragment,
  MaintenanceSeriesUpdateInput,
  SeriesDetailsFragment,
} from '../../../generated/graphql.ts';
import { useProject } from '../../../shell/session.ts';
import { changesTo } from '../../../ui/edits.ts';
import { Form } from '../../../ui/Form.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Loaded, NotFound } from '../../../ui/states.tsx';
import { useApiForm } from '../../../ui/useApiForm.ts';
import { WithPreview } from '../../insight/AudiencePreview.tsx';
import { SeriesUpdate } from './operations.ts';
import { SeriesFields } from './SeriesFields.tsx';
import { type SeriesValues, timingOf, valuesOf } from './values.ts';

const EditQuery = graphql(`
  query SeriesToEdit($slug: String!, $id: ID!) {
    project(slug: $slug) {
      ...MaintenanceChoices
      maintenanceSeries(id: $id) {
        ...SeriesDetails
      }
    }
  }
`);

export default function EditSeriesPage(): ReactNode {
  return (
    <Loaded result={useProjectQuery(EditQuery, { id: useParams().id! })}>
      {({ maintenanceSeries: series, ...project }) =>
        series ? <EditForm series={series} project={project} /> : <NotFound />
      }
    </Loaded>
  );
}

interface Props {
  series: SeriesDetailsFragment;
  project: MaintenanceChoicesFragment;
}

function EditForm({ series, project }: Props): ReactNode {
  const { id, title } = series;
  const { path } = useProject();
  const navigate = useNavigate();
  const form = useApiForm<SeriesValues>({
    initialValues: valuesOf(series),
    stored: true,
    submit: async (values, { before }) => {
      await mutate(SeriesUpdate, updateOf(id, before, values));
      await navigate(path(`maintenance/series/${id}`), { replace: true });
    },
  });
  const archived = series.components.filter(({ archivedAt }) => archivedAt);

  return (
    <Page
      title="Edit series"
      parent={{ path: `maintenance/series/${id}`, label: title }}
      description="Announced windows that have not started follow the change. People are told of new times, other components or a cancellation."
    >
      <WithPreview of={{ maintenanceSeriesUpdate: updateOf(id, form.getInitialValues(), form.values) }}>
        <Form form={form} tall submitLabel="Save">
          <SeriesFields form={form} series={id} components={[...project.components, ...archived]} />
        </Form>
      </WithPreview>
    </Page>
  );
}

/** Only what was changed, so that it undoes nobody else's edit. */
function updateOf(series: string, before: SeriesValues, values: SeriesValues): MaintenanceSeriesUpdateInput {
  return { ...changesTo({ ...before, ...timingOf(before) }, { ...values, ...timingOf(values) }), series };
}
