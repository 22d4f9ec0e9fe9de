import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { OperationTypeNode } from 'graphql';
import { createClient } from 'graphql-ws';

export const endpoint = new URL('../graphql', document.baseURI).href;

const socket = createClient({
  url: endpoint.replace(/^http/, 'ws'),
  lazyCloseTimeout: 10_000,
  // A console is left open through restarts and sleeping laptops, so it never gives up.
  shouldRetry: () => true,
  retryAttempts: Infinity,
  retryWait: (retries) => new Promise((resolve) => setTimeout(resolve, Math.min(500 * 2 ** retries, 5000))),
});

export const client = new ApolloClient({
  link: ApolloLink.split(
    (operation) => operation.operationType === OperationTypeNode.SUBSCRIPTION,
    new GraphQLWsLink(socket),
    new HttpLink({ uri: endpoint }),
  ),
  cache: new InMemoryCache(),
  // A query asked after a change must not join one that was asked before it.
  queryDeduplication: false,
  devtools: { enabled: false },
});

/** Asks again for everything on the screen. A query that fails shows its own error. */
export async function refresh(): Promise<void> {
  await Promise.allSettled([...client.getObservableQueries('active')].map((query) => query.refetch()));
}
