import { Paper, SimpleGrid, Text, Title } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { Page } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { figure } from '../../ui/vocabulary.ts';
import { SubscriberTable } from './SubscriberTable.tsx';

const ListHealthQuery = graphql(`
  query ListHealth($slug: String!) {
    project(slug: $slug) {
      listHealth {
        active
        unconfirmed
        bounced
        complained
        stopped
        unsubscribed
      }
      failingWebhooks {
        ...SubscriberRow
      }
      subscribers(state: SUPPRESSED, first: 10) {
        nodes {
          ...SubscriberRow
        }
      }
    }
  }
`);

const totals = [
  ['active', 'Active', 'state=ACTIVE'],
  ['unconfirmed', 'Unconfirmed', 'state=UNCONFIRMED'],
  ['bounced', 'Bounced', 'state=SUPPRESSED&suppression=GONE'],
  ['complained', 'Complained', 'state=SUPPRESSED&suppression=COMPLAINT'],
  ['stopped', 'Replied STOP', 'state=SUPPRESSED&suppression=OPT_OUT'],
  ['unsubscribed', 'Unsubscribed', 'state=UNSUBSCRIBED'],
] as const;

export default function ListHealthPage(): ReactNode {
  const result = useProjectQuery(ListHealthQuery);
  return (
    <Page
      title="List health"
      description={
        <>
          Nothing is sent to an address that bounced or complained. To learn of those that your relay hears of
          later, connect the hooks in the <PageLink to="mail">mail settings</PageLink>.
        </>
      }
    >
      <Loaded result={result}>
        {({ listHealth, failingWebhooks, subscribers }) => (
          <>
            <SimpleGrid cols={{ base: 2, sm: 3, lg: 6 }}>
              {totals.map(([total, label, filters]) => (
                <Paper key={total} p="md" fz="sm">
                  <Text fz={26} fw={650}>
                    {figure(listHealth[total])}
                  </Text>
                  <PageLink to={`subscribers?${filters}`}>{label}</PageLink>
                </Paper>
              ))}
            </SimpleGrid>
            <Title order={2}>Failing webhooks</Title>
            <SubscriberTable
              label="Failing webhooks"
              rows={failingWebhooks}
              empty={<Empty icon={IconCircleCheck} title="No webhook is failing" />}
            />
            <Title order={2}>Suppressed subscribers</Title>
            <SubscriberTable
              label="Suppressed subscribers"
              rows={subscribers.nodes}
              empty={<Empty icon={IconCircleCheck} title="Nobody is suppressed" />}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}
