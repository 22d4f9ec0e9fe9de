import { Group, Stack } from '@mantine/core';
import { clamp } from '@mantine/hooks';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import type { RecentUptimeFragment } from '../../generated/graphql.ts';
import { Aside } from '../../ui/Page.tsx';
import { componentStatuses } from '../../ui/vocabulary.ts';
import { formatDay, formatSeconds } from './terms.ts';
import classes from './uptime.module.css';

type Day = RecentUptimeFragment['days'][number];

const moves: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

function describe({ date, uptime, downSeconds, status }: Day): string {
  if (!status) return `${formatDay(date)}: no data`;
  const down = downSeconds > 0 ? `, down for ${formatSeconds(downSeconds)}` : '';
  return `${formatDay(date)}: ${componentStatuses[status].label}, ${uptime}% uptime${down}`;
}

/** A stripe for each day. Pointing at one, or the arrow keys, put it into words. */
export function UptimeBar({ name, days }: { name: string; days: Day[] }): ReactNode {
  const last = days.length - 1;
  const [chosen, choose] = useState(last);
  const words = describe(days[chosen]!);

  function move(event: KeyboardEvent): void {
    const by = moves[event.key];
    if (by === undefined) return;
    event.preventDefault();
    choose(clamp(chosen + by, 0, last));
  }

  return (
    <Stack gap={4}>
      <div
        className={classes.bar}
        role="slider"
        tabIndex={0}
        aria-label={`Days of ${name}`}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={chosen}
        aria-valuetext={words}
        onKeyDown={move}
      >
        {days.map(({ date, status }, index) => (
          <span
            key={date}
            data-tone={status ? componentStatuses[status].tone : undefined}
            data-chosen={index === chosen || undefined}
            onPointerEnter={() => choose(index)}
          />
        ))}
      </div>
      <Group justify="flex-end">
        <Aside>{words}</Aside>
      </Group>
    </Stack>
  );
}
