import { Checkbox } from '@mantine/core';
import { useForceUpdate, useInterval } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { MaintenanceChoicesFragment, MaintenanceScheduleInput } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { MarkdownInput } from '../../ui/Markdown.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { WithPreview, withWords } from '../insight/AudiencePreview.tsx';
import { beginsNow, MaintenanceFields, type MaintenanceValues } from './MaintenanceFields.tsx';
import { allNotices, listPage } from './terms.ts';

const ChoicesQuery = graphql(`
  query NewMaintenance($slug: String!) {
    project(slug: $slug) {
      ...MaintenanceChoices
    }
  }
`);

const MaintenanceSchedule = graphql(`
  mutation MaintenanceSchedule($input: MaintenanceScheduleInput!) {
    maintenanceSchedule(input: $input) {
      maintenance {
        id
      }
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function SchedulePage(): ReactNode {
  return (
    <Page title="Schedule maintenance" parent={listPage}>
      <Loaded result={useProjectQuery(ChoicesQuery)}>
        {(project) => <ScheduleForm project={project} />}
      </Loaded>
    </Page>
  );
}

interface Props {
  project: MaintenanceChoicesFragment;
  /** What it begins with, in place of empty fields. */
  copied?: Partial<MaintenanceValues>;
}

export function ScheduleForm({ project, copied }: Props): ReactNode {
  const { slug, path } = useProject();
  const navigate = useNavigate();
  // The start can pass while the form is open.
  useInterval(useForceUpdate(), 5000, { autoInvoke: true });
  const form = useApiForm<MaintenanceValues>({
    initialValues: {
      title: '',
      body: '',
      impact: '',
      startsAt: '',
      endsAt: '',
      timeZone: project.timeZone,
      components: [],
      onlyFor: [],
      autoComplete: true,
      notices: allNotices,
      ...copied,
    },
    submit: async (values, { idempotencyKey }) => {
      const input = { ...inputOf(values), idempotencyKey };
      const { maintenance } = await mutate(MaintenanceSchedule, input);
      await navigate(path(`maintenance/${maintenance!.id}`), { replace: true });
    },
  });
  const { notices } = form.values;

  function inputOf(values: MaintenanceValues): MaintenanceScheduleInput {
    return { ...values, project: slug, silent: values.notices.length === 0 };
  }

  return (
    <WithPreview of={{ maintenanceSchedule: withWords(inputOf(form.values)) }}>
      <Form form={form} tall submitLabel={submitLabel(form.values)}>
        <MaintenanceFields form={form} project={project} isNew>
          <MarkdownInput
            label="Message"
            placeholder="What you will do, and why"
            {...form.getInputProps('body')}
          />
        </MaintenanceFields>
        <Checkbox
          label="Record silently"
          description="It is on the status page, but nobody is told. Use it for maintenance in the past too."
          checked={notices.length === 0}
          onChange={({ target }) => form.setFieldValue('notices', target.checked ? [] : allNotices)}
        />
      </Form>
    </WithPreview>
  );
}

function submitLabel(values: MaintenanceValues): string {
  const announces = values.notices.includes('ANNOUNCEMENT');
  if (!beginsNow(values)) return announces ? 'Schedule and announce' : 'Save';
  return announces || values.notices.includes('START') ? 'Start now and announce' : 'Start now';
}
