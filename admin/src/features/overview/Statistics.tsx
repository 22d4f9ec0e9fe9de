import { Group, SegmentedControl, SimpleGrid, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { useFilter } from '../../ui/filters.tsx';
import { Aside } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Loaded } from '../../ui/states.tsx';
import { optionsOf } from '../../ui/vocabulary.ts';
import { named, useChannels } from '../deliveries/channels.ts';
import { Chart } from './Chart.tsx';
import { chartsOf } from './charts.ts';

const StatisticsQuery = graphql(`
  query Statistics($slug: String!, $days: Int!) {
    project(slug: $slug) {
      tracking
      statistics(days: $days) {
        total {
          ...Activity
        }
        days {
          ...Activity
        }
      }
    }
  }
`);

const ranges = named(['7', '30', '90'].map((days) => [days, `${days} days`]));

export default function Statistics(): ReactNode {
  const { can } = useProject();
  const range = useFilter('days', ranges);
  const length = range.value ?? '30';
  const channels = useChannels();
  const result = useProjectQuery(StatisticsQuery, { days: Number(length) });

  return (
    <Stack gap="xs">
      <Group justify="space-between" gap="xs">
        <div>
          <Title order={2}>Is it working?</Title>
          <Aside>Days are in UTC, and today is included.</Aside>
        </div>
        <SegmentedControl aria-label="Period" data={optionsOf(ranges)} value={length} onChange={range.set} />
      </Group>
      <Loaded result={result}>
        {({ tracking, statistics: { total, days } }) => (
          <>
            <SimpleGrid cols={{ base: 1, md: 2 }}>
              {chartsOf(total, channels, tracking).map((chart) => (
                <Chart key={chart.title} chart={chart} total={total} days={days} />
              ))}
            </SimpleGrid>
            <Group gap="0.5rem 1.5rem" fz="sm">
              <PageLink to="deliveries/history?state=FAILED">See failed deliveries</PageLink>
              {can('ADMIN') && <PageLink to="list-health">See bounces and failing webhooks</PageLink>}
              {can('ADMIN') && tracking && <PageLink to="inactive-subscribers">See who is inactive</PageLink>}
            </Group>
          </>
        )}
      </Loaded>
    </Stack>
  );
}
