import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type {
  MaintenanceChoicesFragment,
  MaintenanceDetailsFragment,
  MaintenanceUpdateInput,
} from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { changesTo } from '../../ui/edits.ts';
import { Form } from '../../ui/Form.tsx';
import { MarkdownInput } from '../../ui/Markdown.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loaded, NotFound } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { WithPreview } from '../insight/AudiencePreview.tsx';
import { fromValue, toValue } from './local-time.ts';
import { MaintenanceFields, type MaintenanceValues } from './MaintenanceFields.tsx';
import { MaintenanceUpdate } from './operations.ts';

const EditQuery = graphql(`
  query MaintenanceToEdit($slug: String!, $id: ID!) {
    project(slug: $slug) {
      ...MaintenanceChoices
      maintenance(id: $id) {
        ...MaintenanceDetails
      }
    }
  }
`);

export default function EditPage(): ReactNode {
  return (
    <Loaded result={useProjectQuery(EditQuery, { id: useParams().id! })}>
      {({ maintenance, ...project }) =>
        maintenance ? <EditForm maintenance={maintenance} project={project} /> : <NotFound />
      }
    </Loaded>
  );
}

interface Props {
  maintenance: MaintenanceDetailsFragment;
  project: MaintenanceChoicesFragment;
}

function EditForm({ maintenance, project }: Props): ReactNode {
  const { id, title, timeZone, autoComplete, notices, told } = maintenance;
  const { path } = useProject();
  const navigate = useNavigate();
  const form = useApiForm<MaintenanceValues>({
    initialValues: {
      title,
      body: '',
      impact: maintenance.impact ?? '',
      startsAt: toValue(fromValue(maintenance.startsAt, timeZone)),
      endsAt: toValue(fromValue(maintenance.endsAt, timeZone)),
      timeZone,
      components: maintenance.components.map(({ key }) => key),
      onlyFor: maintenance.onlyFor,
      autoComplete,
      notices,
    },
    stored: true,
    submit: async (values, { before, idempotencyKey }) => {
      await mutate(MaintenanceUpdate, { ...updateOf(id, before, values), idempotencyKey });
      await navigate(path(`maintenance/${id}`), { replace: true });
    },
  });

  return (
    <Page
      title="Edit maintenance"
      parent={{ path: `maintenance/${id}`, label: title }}
      description={
        told
          ? 'People are told of new times, other components or a message. Any other change tells nobody.'
          : 'Nobody has been told of it, so changes tell nobody.'
      }
    >
      <WithPreview of={{ maintenanceUpdate: updateOf(id, form.getInitialValues(), form.values) }}>
        <Form form={form} tall submitLabel="Save">
          <MaintenanceFields form={form} project={project} hasStarted={maintenance.status !== 'SCHEDULED'}>
            <MarkdownInput
              label="Message"
              placeholder="What changed, and why (optional)"
              {...form.getInputProps('body')}
            />
          </MaintenanceFields>
        </Form>
      </WithPreview>
    </Page>
  );
}

/** Only what was changed, so that it undoes nobody else's edit. */
function updateOf(
  maintenance: string,
  before: MaintenanceValues,
  values: MaintenanceValues,
): MaintenanceUpdateInput {
  const changes = changesTo(before, values);
  // In another zone, the same times on the clock are other moments.
  const times = changes.timeZone && { startsAt: values.startsAt, endsAt: values.endsAt };
  return { ...changes, ...times, maintenance, body: values.body.trim() || null };
}
