import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import { useProject } from '../shell/session.ts';

/** `data` is undefined until the first answer, and null for something that does not exist. */
export interface Result<Data> {
  data: Data | null | undefined;
  error: Error | undefined;
}

interface Options {
  /** For what changes without the viewer's doing: asks again every few seconds while the tab is in view. */
  poll?: boolean;
}

/**
 * Nothing is cached, so no page opens on an old state. The last answer stays on the screen
 * while the next is on its way, and when that one fails.
 */
export function useApiQuery<Data, Variables extends OperationVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  { poll = false }: Options = {},
): Result<Data> {
  const { data, previousData, error } = useQuery(query as TypedDocumentNode<unknown>, {
    variables,
    fetchPolicy: 'no-cache',
    notifyOnNetworkStatusChange: false,
    pollInterval: poll ? 3000 : 0,
    skipPollAttempt: () => document.hidden,
  });
  return { data: (data ?? previousData) as Data | undefined, error };
}

/** For a query on `project(slug: $slug)`: supplies the slug, and answers with the project. */
export function useProjectQuery<Project, Variables extends { slug: string }>(
  query: TypedDocumentNode<{ project: Project | null }, Variables>,
  variables?: NoInfer<Omit<Variables, 'slug'>>,
  options?: Options,
): Result<Project> {
  const { slug } = useProject();
  const { data, error } = useApiQuery(query, { ...variables, slug } as Variables, options);
  return { data: data?.project, error };
}
