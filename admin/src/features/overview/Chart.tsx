import '@mantine/charts/styles.css';
import { CompositeChart } from '@mantine/charts';
import { Center, Group, Stack, Text } from '@mantine/core';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import type { ActivityFragment as Figures } from '../../generated/graphql.ts';
import { AsTable } from '../../ui/AsTable.tsx';
import { Key, lookOf, Marker } from '../../ui/chart-marks.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Aside, Panel } from '../../ui/Page.tsx';
import type { ChartSpec, Series } from './charts.ts';

const HEIGHT = 170;

function dateOf({ day }: Figures): string {
  return DateTime.fromISO(day, { locale: 'en' }).toFormat('d LLL');
}

interface Props {
  chart: ChartSpec;
  total: Figures;
  days: Figures[];
}

/** The picture is for the eye alone: its totals are above it in words, and its days below it in a table. */
export function Chart({ chart, total, days }: Props): ReactNode {
  const told = chart.series.filter(({ of }) => typeof of(total) === 'number');
  const text = ({ of }: Series, figures: Figures): string => {
    const value = of(figures);
    return typeof value === 'number' ? chart.format(value) : 'None';
  };

  return (
    <Panel title={chart.title} description={chart.method}>
      {told.length === 0 ? (
        <Center h={HEIGHT}>
          <Aside>Nothing to count in these days.</Aside>
        </Center>
      ) : (
        <Stack gap="xs">
          <Group gap="0.25rem 1.5rem" align="baseline">
            {told.map((series, index) => (
              <Text key={series.label} size="sm">
                {chart.type === 'line' && <Key index={index} />} {series.label}{' '}
                <Text component="strong" size="xl" fw={650}>
                  {text(series, total)}
                </Text>
              </Text>
            ))}
            <Aside>{chart.remark}</Aside>
          </Group>
          <Picture chart={{ ...chart, series: told }} days={days} />
          <AsTable>
            <DataTable<Figures & { id: string }>
              label={`${chart.title}, by day`}
              rows={days.toReversed().map((figures) => ({ ...figures, id: figures.day }))}
              columns={{
                Day: dateOf,
                ...Object.fromEntries(told.map((one) => [one.label, (day: Figures) => text(one, day)])),
              }}
              empty={null}
            />
          </AsTable>
        </Stack>
      )}
    </Panel>
  );
}

function Picture({ chart: { type, series, format, axis }, days }: Omit<Props, 'total'>): ReactNode {
  const data = days.map((day) => ({
    ...Object.fromEntries(series.map(({ of }, index) => [index, of(day) ?? null])),
    date: dateOf(day),
  }));
  const isUnbroken = series.length === 1 && days.every((day) => typeof series[0]!.of(day) === 'number');
  return (
    <CompositeChart
      aria-hidden
      accessibilityLayer={false}
      h={HEIGHT}
      data={data}
      dataKey="date"
      series={series.map(({ label }, index) => {
        const { color, dash } = lookOf(index);
        return { name: String(index), label, type, color, strokeDasharray: dash };
      })}
      lineProps={({ name }) => ({ dot: !isUnbroken && <Marker look={Number(name)} /> })}
      curveType="linear"
      connectNulls
      maxBarWidth={28}
      valueFormatter={format}
      xAxisProps={{ minTickGap: 28 }}
      yAxisProps={{
        width: 'auto',
        tickCount: 3,
        ...axis,
      }}
    />
  );
}
