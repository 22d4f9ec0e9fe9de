import '@mantine/charts/styles.css';
import { ChartTooltip, LineChart } from '@mantine/charts';
import { Center, Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { DateTime } from 'luxon';
import { memo, type ReactNode } from 'react';
import { ReferenceDot } from 'recharts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { ResponseSpanFragment as Span, ResponseTimeRange } from '../../generated/graphql.ts';
import { AsTable } from '../../ui/AsTable.tsx';
import { Key, lookOf, Marker } from '../../ui/chart-marks.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { isSame } from '../../ui/edits.ts';
import { useFilter } from '../../ui/filters.tsx';
import { Aside, Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { counted, figure, optionsOf, type Vocabulary } from '../../ui/vocabulary.ts';
import { milliseconds } from './words.ts';

const ResponseTimesQuery = graphql(`
  query ResponseTimes($slug: String!, $key: String!, $range: ResponseTimeRange!) {
    project(slug: $slug) {
      monitor(key: $key) {
        responseTimes(range: $range) {
          total {
            ...ResponseSpan
          }
          steps {
            ...ResponseSpan
          }
        }
      }
    }
  }

  fragment ResponseSpan on ResponseTimeSpan {
    at
    results
    failures
    meanMs
    slowestMs
  }
`);

const HEIGHT = 220;
const FAILURE_LOOK = 4;

const ranges: Vocabulary<ResponseTimeRange> = {
  DAY: { label: 'Day', tone: 'quiet' },
  WEEK: { label: 'Week', tone: 'quiet' },
  NINETY_DAYS: { label: '90 days', tone: 'quiet' },
};

const stepNames: Record<ResponseTimeRange, { format: string; zone?: string }> = {
  DAY: { format: 'HH:mm' },
  WEEK: { format: 'd LLL, HH:mm' },
  NINETY_DAYS: { format: 'd LLL', zone: 'utc' },
};

const lines = [
  { name: 'meanMs', label: 'Mean' },
  { name: 'slowestMs', label: 'Slowest' },
] as const;

const series = lines.map((line, index) => {
  const { color, dash } = lookOf(index);
  return { ...line, color, strokeDasharray: dash };
});

function nameOf(at: string, range: ResponseTimeRange): string {
  const { format, zone } = stepNames[range];
  return DateTime.fromISO(at, { locale: 'en', zone }).toFormat(format);
}

function timeOf(ms: number | null): string {
  return ms === null ? 'None' : milliseconds(ms);
}

/** The picture is for the eye alone: its totals are above it in words, and its steps below it in a table. */
export default function ResponseTimes({ monitorKey: key }: { monitorKey: string }): ReactNode {
  const filter = useFilter('range', ranges);
  const range = filter.value ?? 'DAY';
  const result = useProjectQuery(ResponseTimesQuery, { key, range }, { poll: true });
  return (
    <Panel
      title="Response time"
      actions={
        <SegmentedControl aria-label="Period" data={optionsOf(ranges)} value={range} onChange={filter.set} />
      }
    >
      <Loaded result={result}>
        {({ monitor }) =>
          monitor?.responseTimes.total.results ? (
            <Stack gap="xs">
              <Totals total={monitor.responseTimes.total} />
              <Picture steps={monitor.responseTimes.steps} range={range} />
              <Table steps={monitor.responseTimes.steps} range={range} />
            </Stack>
          ) : (
            <Center h={HEIGHT}>
              <Aside>No checks in this time.</Aside>
            </Center>
          )
        }
      </Loaded>
    </Panel>
  );
}

function Totals({ total }: { total: Span }): ReactNode {
  return (
    <Group gap="0.25rem 1.5rem" align="baseline">
      {lines.map(({ name, label }, index) => (
        <Text key={name} size="sm">
          <Key index={index} /> {label}{' '}
          <Text component="strong" size="xl" fw={650}>
            {timeOf(total[name])}
          </Text>
        </Text>
      ))}
      <Text size="sm">
        <svg width={12} height={12} aria-hidden>
          <Marker look={FAILURE_LOOK} cx={6} cy={6} />
        </svg>{' '}
        {figure(total.failures)} of {counted(total.results, 'check')} failed
      </Text>
    </Group>
  );
}

interface Steps {
  steps: Span[];
  range: ResponseTimeRange;
}

/** Drawing it is costly, and most polls bring nothing new. */
const Picture = memo(function Picture({ steps, range }: Steps): ReactNode {
  const isTimed = (step: number): boolean => typeof steps[step]?.meanMs === 'number';
  const isAlone = (step: number): boolean => isTimed(step) && !isTimed(step - 1) && !isTimed(step + 1);
  return (
    <LineChart
      aria-hidden
      accessibilityLayer={false}
      h={HEIGHT}
      data={steps}
      dataKey="at"
      series={series}
      lineProps={({ name }) => ({
        // A value between two gaps makes no line.
        dot: ({ index, cx, cy }) =>
          isAlone(index) && <Marker key={index} look={name === 'meanMs' ? 0 : 1} cx={cx} cy={cy} />,
      })}
      curveType="linear"
      connectNulls={false}
      valueFormatter={milliseconds}
      xAxisProps={{ minTickGap: 36, padding: { right: 6 }, tickFormatter: (at: string) => nameOf(at, range) }}
      tooltipProps={{
        content: ({ label, payload }) =>
          label && (
            <ChartTooltip
              label={nameOf(String(label), range)}
              payload={payload}
              series={series}
              valueFormatter={milliseconds}
            />
          ),
      }}
      yAxisProps={{ width: 'auto', tickCount: 3, domain: [0, 'auto'] }}
    >
      {steps
        .filter(({ failures }) => failures > 0)
        .map(({ at }) => (
          <ReferenceDot
            key={at}
            x={at}
            y={0}
            ifOverflow="extendDomain"
            shape={({ cx, cy }: { cx?: number; cy?: number }) => (
              <Marker look={FAILURE_LOOK} cx={cx} cy={cy} />
            )}
          />
        ))}
    </LineChart>
  );
}, isSame);

function Table({ steps, range }: Steps): ReactNode {
  const checked = steps.filter(({ results }) => results > 0);
  return (
    <AsTable>
      <DataTable<Span & { id: string }>
        label="Response time, step by step"
        rows={checked.toReversed().map((step) => ({ ...step, id: step.at }))}
        columns={{
          From: ({ at }) => nameOf(at, range),
          Mean: ({ meanMs }) => timeOf(meanMs),
          Slowest: ({ slowestMs }) => timeOf(slowestMs),
          Checks: ({ results }) => figure(results),
          Failed: ({ failures }) => figure(failures),
        }}
        empty={null}
      />
    </AsTable>
  );
}
