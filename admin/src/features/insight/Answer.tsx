import { Loader, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { explain } from '../../api/errors.ts';
import { useApiQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { WhyInput } from '../../generated/graphql.ts';
import { Badge } from '../../ui/Badge.tsx';
import { ExportButton } from '../../ui/ExportButton.tsx';
import { Aside } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Time } from '../../ui/Time.tsx';
import { audiences, outcomes } from './vocabulary.ts';

const Why = graphql(`
  query Why($input: WhyInput!) {
    why(input: $input) {
      answer {
        outcome
        summary
        at
        toldBy {
          id
        }
        deliveries {
          why
          dueAt
        }
        addressCount
        addresses {
          address
          answer {
            outcome
            summary
          }
        }
        findings {
          audience
          why
        }
      }
      userErrors {
        ...Mistake
      }
    }
  }
`);

export type Who = Omit<WhyInput, 'event'>;

export function Answer({ event, who }: { event: string; who: Who }): ReactNode {
  const { data, error } = useApiQuery(Why, { input: { event, ...who } });
  if (error) return explain(error);
  if (!data) return <Loader size="xs" role="status" aria-label="Loading" />;
  const { answer, userErrors } = data.why;
  if (!answer) return userErrors[0]?.message;

  const { outcome, summary, at, toldBy, deliveries, findings, addresses, addressCount } = answer;
  const [delivery] = deliveries;
  return (
    <Stack gap={4} align="flex-start">
      <Badge {...outcomes[outcome]} />
      {findings.length > 1 ? (
        findings.map(({ audience, why }, index) => (
          <div key={index}>
            <strong>{audiences[audience].label}:</strong> {why}
          </div>
        ))
      ) : (
        <div>{summary}</div>
      )}
      {!!addresses?.length && (
        <details>
          <summary>
            {addressCount! > addresses.length ? `The ${addresses.length} that fared worst` : 'Each address'}
          </summary>
          <Stack gap="xs" my="xs" align="flex-start">
            {addresses.map(({ address, answer }) => (
              <div key={address}>
                {address} <Badge {...outcomes[answer.outcome]} />
                <Aside>{answer.summary}</Aside>
              </div>
            ))}
            <ExportButton size="xs" file="deliveries" filter={{ event, domain: who.address! }}>
              Export their deliveries
            </ExportButton>
          </Stack>
        </details>
      )}
      {toldBy && <PageLink to={`deliveries/${toldBy.id}`}>View that message</PageLink>}
      {at && (
        <Aside>
          <Time at={at} exact />
        </Aside>
      )}
      {outcome === 'FAILING' && delivery?.dueAt && (
        <Aside>
          Next try: <Time at={delivery.dueAt} exact />
        </Aside>
      )}
      {deliveries.length === 1 && <Aside>{delivery!.why}</Aside>}
    </Stack>
  );
}
