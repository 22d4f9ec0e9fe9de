import { useEffect, useRef, useState } from 'react';
import { client } from '../../api/client.ts';
import type { Result } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { AudiencePreviewInput, AudiencePreviewQuery } from '../../generated/graphql.ts';

const PAUSE_MS = 400;
const RECOUNT_MS = 3000;

const Query = graphql(`
  query AudiencePreview($input: AudiencePreviewInput!) {
    audiencePreview(input: $input) {
      events {
        type
        rehearsal
        heldUntil
        criticalUnrouted
        smsSegments
        countedAt
        provisional
        reach {
          audience
          channel
          label
          deferred
          state
          cause
          count
        }
        customerGroups {
          name
          count
        }
        leftOut {
          audience
          why
          count
        }
        routes {
          route {
            name
          }
          fires
        }
        destinations {
          destination {
            id
            name
          }
          told
          waitSeconds
          why
        }
        wordings {
          audience
          medium
          variant
          problem
          message {
            ...MessagePreview
          }
        }
      }
      userErrors {
        ...Mistake
      }
    }
  }
`);

type Preview = AudiencePreviewQuery['audiencePreview'];
export type Forecast = Preview['events'][number];

interface Staleness {
  /** The answer is about earlier input. */
  isStale: boolean;
  /** That input differed in more than its words, so other people may be told. */
  isCountStale: boolean;
}

/**
 * Asks at each pause in typing, and again every few seconds, since people subscribe meanwhile. It is no watched
 * query, because a mutation waits for those to be asked again, and publishing must not wait for a count.
 */
export function usePreview(input: AudiencePreviewInput): Result<Preview> & Staleness {
  const wanted = JSON.stringify(input);
  const [last, setLast] = useState<Result<Preview> & { of?: string }>({ data: undefined, error: undefined });
  const underWay = useRef(Promise.resolve());

  useEffect(() => {
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout>;
    function askIn(ms: number): void {
      clearTimeout(timer);
      timer = setTimeout(() => {
        underWay.current = underWay.current.then(ask);
      }, ms);
    }
    async function ask(): Promise<void> {
      if (!isWanted || document.hidden) return;
      const began = performance.now();
      try {
        const variables = { input: JSON.parse(wanted) as AudiencePreviewInput };
        const { data } = await client.query({ query: Query, variables, fetchPolicy: 'no-cache' });
        setLast({ data: data?.audiencePreview, error: undefined, of: wanted });
      } catch (error) {
        setLast({ data: undefined, error: error as Error, of: wanted });
      }
      // A busy server is asked less often.
      if (isWanted) askIn(RECOUNT_MS + 5 * (performance.now() - began));
    }
    function askOnReturn(): void {
      setLast((answer) => ({ ...answer, of: undefined }));
      askIn(0);
    }
    askIn(PAUSE_MS);
    document.addEventListener('visibilitychange', askOnReturn);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', askOnReturn);
    };
  }, [wanted]);

  return {
    ...last,
    isStale: last.of !== wanted,
    isCountStale: withoutWords(last.of) !== withoutWords(wanted),
  };
}

function withoutWords(json = 'null'): string {
  return JSON.stringify(JSON.parse(json), (name, value: unknown) =>
    name === 'title' || name === 'body' ? '' : value,
  );
}
