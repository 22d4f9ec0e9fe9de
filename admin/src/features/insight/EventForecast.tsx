import { Group, NativeSelect, Stack, Text } from '@mantine/core';
import { DateTime } from 'luxon';
import { type ReactNode, useState } from 'react';
import { Badge } from '../../ui/Badge.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Aside } from '../../ui/Page.tsx';
import { counted, figure, mediumLabels } from '../../ui/vocabulary.ts';
import { messageViews } from '../templates/Preview.tsx';
import { ifUnacknowledged } from '../routes/wait.ts';
import classes from './insight.module.css';
import type { Forecast } from './usePreview.ts';
import { audiences, people, reachOf } from './vocabulary.ts';

export function EventForecast({ forecast }: { forecast: Forecast }): ReactNode {
  const { heldUntil, rehearsal, reach, smsSegments, provisional, leftOut, wordings } = forecast;
  const fired = forecast.routes.filter(({ fires }) => fires).map(({ route }) => route.name);
  const told = forecast.destinations.filter(({ told }) => told).map(({ destination }) => destination.name);
  const untold = forecast.destinations.filter(({ told, waitSeconds }) => !told && !waitSeconds);
  const leftOutCount = leftOut.reduce((sum, { count }) => sum + count, untold.length);
  const problem = wordings.find((wording) => wording.problem)?.problem;

  return (
    <Stack gap="xs">
      <Text size="xs" fw={600} c="dimmed">
        {heldUntil ? `At ${DateTime.fromISO(heldUntil).toFormat('HH:mm')}, when the hold ends` : 'At once'}
        {forecast.type === 'incident.published' && ', the news for the team that it is public'}
        {rehearsal && ', as a rehearsal'}
      </Text>
      {reach.length === 0 && <div>Nobody.</div>}
      <ul className={classes.rows}>
        {reach.map((row, index) => (
          <li key={index}>
            <Group gap="xs">
              {reachOf(row)}
              {row.deferred && <Badge label="In a digest, batch or bundle" tone="quiet" />}
              {row.state === 'CAPTURED' && <Badge label="To the Mailbox" tone="note" />}
              {row.state === 'SKIPPED' && <Badge label="Will be skipped" tone="caution" />}
            </Group>
            <Aside>{row.cause}</Aside>
          </li>
        ))}
      </ul>
      {forecast.customerGroups.length > 0 && (
        <Aside>
          By customer group:{' '}
          {forecast.customerGroups
            .map(({ name, count }) => `${name} (${count > 0 ? figure(count) : 'nobody'})`)
            .join(', ')}
        </Aside>
      )}
      {smsSegments > 0 && <Aside>{counted(smsSegments, 'SMS segment')} will be billed.</Aside>}
      {fired.length > 0 && forecast.destinations.length > 0 && (
        <Aside>Routes that fire: {fired.join(', ')}</Aside>
      )}
      {told.length > 0 && <Aside>Destinations that get it: {told.join(', ')}</Aside>}
      {forecast.destinations.map(
        ({ destination, waitSeconds }) =>
          waitSeconds && (
            <Aside key={destination.id}>
              {destination.name} gets it {ifUnacknowledged(waitSeconds)}.
            </Aside>
          ),
      )}
      {forecast.criticalUnrouted && (
        <Notice tone="caution">
          This critical incident reaches no destination
          {forecast.destinations.some(({ waitSeconds }) => waitSeconds) && ' at first'}.
        </Notice>
      )}
      {provisional && <Aside>The message before is still being planned, so these counts may change.</Aside>}
      {problem && <Notice tone="bad">{problem}</Notice>}
      {leftOutCount > 0 && (
        <Unfolding summary={`${figure(leftOutCount)} left out`}>
          <ul className={classes.rows}>
            {leftOut.map((rule) => (
              <li key={rule.audience + rule.why}>
                {people(rule)}
                <Aside>{rule.why}</Aside>
              </li>
            ))}
            {untold.map(({ destination, why }) => (
              <li key={destination.id}>
                {destination.name}
                <Aside>{why}</Aside>
              </li>
            ))}
          </ul>
        </Unfolding>
      )}
      {wordings.length > 0 && (
        <Unfolding summary="See the messages">
          <Wordings wordings={wordings} />
        </Unfolding>
      )}
    </Stack>
  );
}

/** Its content exists only while it is open, so a closed one loads no mail at each pause in typing. */
function Unfolding({ summary, children }: { summary: string; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <Stack mt="xs">{children}</Stack>}
    </details>
  );
}

function nameOf({ audience, medium, variant }: Forecast['wordings'][number]): string {
  return `${audiences[audience].label}: ${mediumLabels[medium]}${variant ? ` (${variant})` : ''}`;
}

function Wordings({ wordings }: Pick<Forecast, 'wordings'>): ReactNode {
  const [chosen, choose] = useState<string>();
  const wording = wordings.find((each) => nameOf(each) === chosen) ?? wordings[0]!;
  const View = messageViews[wording.medium];
  return (
    <>
      <NativeSelect
        aria-label="Reader and channel"
        data={wordings.map(nameOf)}
        value={nameOf(wording)}
        onChange={(event) => choose(event.currentTarget.value)}
      />
      {wording.message && <View {...wording.message} />}
    </>
  );
}
