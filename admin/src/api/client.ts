import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { OperationTypeNode } from 'graphql';
import { createClient } from 'graphql-ws';
import { defer, retry, tap, timer } from 'rxjs';

export const endpoint = new URL('../graphql', document.baseURI).href;

const socket = createClient({
  url: endpoint.replace(/^http/, 'ws'),
  lazyCloseTimeout: 10_000,
  // A console is left open through restarts and sleeping laptops, so it never gives up.
  shouldRetry: () => true,
  retryAttempts: Infinity,
  retryWait: (retries) => new Promise((resolve) => setTimeout(resolve, Math.min(500 * 2 ** retries, 5000))),
});

const SIGNED_OUT_RETRY_MS = 3000;

/** A socket keeps the cookie that it was opened with, so only a new one notices a sign-in in another tab. */
const awaitingSignIn = new ApolloLink((operation, forward) =>
  defer(() => forward(operation)).pipe(
    tap(({ errors }) => {
      if (errors?.[0]?.extensions?.code === 'UNAUTHENTICATED') throw new Error('Signed out');
    }),
    retry({
      delay() {
        socket.terminate();
        return timer(SIGNED_OUT_RETRY_MS);
      },
    }),
  ),
);

export const client = new ApolloClient({
  link: ApolloLink.split(
    (operation) => operation.operationType === OperationTypeNode.SUBSCRIPTION,
    awaitingSignIn.concat(new GraphQLWsLink(socket)),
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
