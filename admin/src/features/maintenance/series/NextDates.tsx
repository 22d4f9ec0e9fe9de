import { List, Paper, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { explain } from '../../../api/errors.ts';
import { useProjectQuery } from '../../../api/query.ts';
import { graphql } from '../../../generated/gql.ts';
import type { SeriesWindowRowFragment } from '../../../generated/graphql.ts';
import { Aside } from '../../../ui/Page.tsx';
import { formatWindow, fromValue } from '../local-time.ts';
import { formatDay, windowStates } from './terms.ts';
import type { Timing } from './values.ts';

const PAUSE_MS = 250;

const DatesQuery = graphql(`
  query RecurrencePreview(
    $slug: String!
    $recurrence: RecurrenceInput!
    $announceDaysAhead: Int
    $series: ID
  ) {
    project(slug: $slug) {
      recurrencePreview(recurrence: $recurrence, announceDaysAhead: $announceDaysAhead, series: $series) {
        windows {
          ...SeriesWindowRow
        }
        userErrors {
          ...Mistake
        }
      }
    }
  }
`);

/** The server works the dates out, so that they are the ones that it will keep to. */
export function NextDates({ timing, series }: { timing: Timing; series?: string }): ReactNode {
  const [settled] = useDebouncedValue(JSON.stringify(timing), PAUSE_MS);
  const asked = JSON.parse(settled) as Timing;
  const { data, error } = useProjectQuery(DatesQuery, { ...asked, series });
  const timeZone = asked.recurrence.timeZone!;
  const { windows, userErrors: [mistake] = [] } = data?.recurrencePreview ?? {};
  return (
    <Paper component="section" aria-label="Next dates" p="sm">
      <Text fw={650} size="sm">
        Next dates
      </Text>
      {error && <Aside>They did not load. {explain(error)}</Aside>}
      {mistake && (
        <Aside>
          {asked.recurrence.time ? mistake.message : 'They show once you choose the days and a time.'}
        </Aside>
      )}
      {!mistake && windows?.length === 0 && <Aside>None falls between now and the last day.</Aside>}
      <List size="sm" listStyleType="none" p={0}>
        {windows?.map((window) => (
          <List.Item key={window.day}>
            {formatDay(window.startsAt, timeZone, 'ccc')} {formatWindow({ ...window, timeZone })}
            <Text span inherit c="dimmed">
              {window.moved && ` · moved from ${formatDay(window.day, timeZone, 'd LLL')}`}
              {` · ${standingOf(window, timeZone)}`}
            </Text>
          </List.Item>
        ))}
      </List>
    </Paper>
  );
}

function standingOf({ state, announceAt }: SeriesWindowRowFragment, timeZone: string): string {
  if (state !== 'PLANNED') return windowStates[state].label.toLowerCase();
  return fromValue(announceAt, timeZone).diffNow().valueOf() > 0
    ? `announced on ${formatDay(announceAt, timeZone, 'd LLL')}`
    : 'announced at once';
}
