import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';

export const ModelQuery = graphql(`
  query ProjectModel($slug: String!) {
    project(slug: $slug) {
      model
      useModel
      declared
    }
  }
`);

/** Whether a model is set up, and the project has not switched it off. */
export function useHasModel(): boolean {
  const { data } = useProjectQuery(ModelQuery);
  return Boolean(data?.model && data.useModel);
}
