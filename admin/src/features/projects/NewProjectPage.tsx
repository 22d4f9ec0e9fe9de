import { Button, Divider, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import { Doorway } from '../../shell/Doorway.tsx';
import { useSession } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { keyFor } from '../../ui/keys.ts';
import { useApiForm } from '../../ui/useApiForm.ts';
import { SampleProjectButton } from './SampleProjectButton.tsx';

const ProjectCreate = graphql(`
  mutation ProjectCreate($input: ProjectCreateInput!) {
    projectCreate(input: $input) {
      project {
        slug
      }
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function NewProjectPage(): ReactNode {
  const { projects } = useSession();
  const navigate = useNavigate();
  const form = useApiForm({
    initialValues: { name: '', slug: '' },
    submit: async ({ name, slug }) => {
      const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
      const { project } = await mutate(ProjectCreate, { name, slug: slug || keyFor(name), timeZone });
      await navigate(`/${project!.slug}`);
    },
  });
  const cancel = projects.length > 0 && (
    <Button component={Link} to="/" variant="default">
      Cancel
    </Button>
  );
  return (
    <Doorway title="New project" description="A project is one status page and its audience.">
      <Form form={form} submitLabel="Create project" guarded={false} actions={cancel}>
        <TextInput
          label="Name"
          description="The name of your service, as its users know it."
          autoFocus
          {...form.getInputProps('name')}
        />
        <TextInput
          label="Slug"
          description="Its name in URLs and in the API. It cannot be changed later."
          placeholder={keyFor(form.values.name)}
          {...form.getInputProps('slug')}
        />
      </Form>
      <Divider label="or look around first" />
      <SampleProjectButton />
    </Doorway>
  );
}
