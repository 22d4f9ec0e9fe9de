import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import { ActionButton } from '../../ui/action.tsx';

const SampleProjectCreate = graphql(`
  mutation SampleProjectCreate {
    sampleProjectCreate {
      project {
        slug
      }
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function SampleProjectButton(): ReactNode {
  const navigate = useNavigate();
  async function load(): Promise<void> {
    const { project } = await mutate(SampleProjectCreate);
    await navigate(`/${project!.slug}`);
  }
  return (
    <ActionButton variant="default" run={load}>
      Load a sample project
    </ActionButton>
  );
}
