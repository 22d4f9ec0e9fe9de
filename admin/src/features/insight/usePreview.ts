import { useEffect, useRef, useState } from 'react';
import { client } from '../../api/client.ts';
import type { Result } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { AudiencePreviewInput, AudiencePreviewQuery } from '../../generated/graphql.ts';

const PAUSE_MS = 400;

const Query = graphql(`
  query AudiencePreview($input: AudiencePreviewInput!) {
    audiencePreview(input: $input) {
      events {
        rehearsal
        heldUntil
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

/**
 * Asks at each pause in typing, one question at a time. It is no watched query, because a mutation
 * waits for those to be asked again, and publishing must not wait for a count.
 */
export function usePreview(input: AudiencePreviewInput): Result<Preview> & { isStale: boolean } {
  const wanted = JSON.stringify(input);
  const [last, setLast] = useState<Result<Preview> & { of?: string }>({ data: undefined, error: undefined });
  const underWay = useRef(Promise.resolve());

  useEffect(() => {
    let isWanted = true;
    async function ask(): Promise<void> {
      if (!isWanted) return;
      try {
        const variables = { input: JSON.parse(wanted) as AudiencePreviewInput };
        const { data } = await client.query({ query: Query, variables, fetchPolicy: 'no-cache' });
        setLast({ data: data?.audiencePreview, error: undefined, of: wanted });
      } catch (error) {
        setLast({ data: undefined, error: error as Error, of: wanted });
      }
    }
    const timer = setTimeout(() => {
      underWay.current = underWay.current.then(ask);
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [wanted]);

  return { ...last, isStale: last.of !== wanted };
}
