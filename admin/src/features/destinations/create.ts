import { notifications } from '@mantine/notifications';
import { useRef } from 'react';
import { client } from '../../api/client.ts';
import { LostAnswer, mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { DestinationCreateInput } from '../../generated/graphql.ts';
import { RoutesQuery, type Routing } from '../routes/operations.ts';

const DestinationCreate = graphql(`
  mutation DestinationCreate($input: DestinationCreateInput!) {
    destinationCreate(input: $input) {
      destination {
        id
      }
      signingSecret
      userErrors {
        ...Mistake
      }
    }
  }
`);

interface Created {
  id: string;
  signingSecret?: string | null;
}

/** Adds a destination. If the answer is lost, it looks for what that try has made, at once and after each later one. */
export function useDestinationCreate({
  destinations,
}: Routing): (input: DestinationCreateInput) => Promise<Created> {
  const earlier = useRef(destinations);
  const unanswered = useRef(new Set<string>());

  async function findUnanswered(slug: string): Promise<Routing['destinations'][number] | undefined> {
    const { data } = await client.query({ query: RoutesQuery, variables: { slug }, fetchPolicy: 'no-cache' });
    return data?.project?.destinations.find(
      ({ id, name }) => unanswered.current.has(name) && !earlier.current.some((old) => old.id === id),
    );
  }

  return async (input) => {
    try {
      const { destination, signingSecret } = await mutate(DestinationCreate, input);
      return { id: destination!.id, signingSecret };
    } catch (error) {
      if (error instanceof LostAnswer) unanswered.current.add(input.name.trim());
      const made =
        unanswered.current.size > 0 && (await findUnanswered(input.project).catch(() => undefined));
      if (!made) throw error;
      const secret = input.webhook ? ' To get its signing secret, choose “Rotate secret”.' : '';
      const message = `The answer was lost, but ${made.name} was added as you first saved it.${secret}`;
      notifications.show({ message, autoClose: false });
      return made;
    }
  };
}
