import { Group } from '@mantine/core';
import { IconSearch, IconUrgent } from '@tabler/icons-react';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { ChoiceFilter, DayFilter, SearchFilter, useFilter } from '../../ui/filters.tsx';
import { Page } from '../../ui/Page.tsx';
import { Empty } from '../../ui/states.tsx';
import { severities, type Vocabulary } from '../../ui/vocabulary.ts';
import { named } from '../deliveries/channels.ts';
import { IncidentTable } from './IncidentTable.tsx';
import { NewIncidentButton } from './NewIncidentButton.tsx';

const views: Vocabulary<'open' | 'resolved'> = {
  open: { label: 'Open', tone: 'serious' },
  resolved: { label: 'Resolved', tone: 'good' },
};

const Components = graphql(`
  query IncidentFilterChoices($slug: String!) {
    project(slug: $slug) {
      components {
        key
        name
      }
    }
  }
`);

/** When a day begins where the viewer is, or the one so many days later. */
function startOf(day: string | null, days = 0): string | null {
  return /^\d{4}-/.test(day ?? '') ? DateTime.fromISO(day!).plus({ days }).toUTC().toISO() : null;
}

export default function IncidentsPage(): ReactNode {
  const view = useFilter('show', views);
  const levels = severities(useProject().notation);
  const severity = useFilter('severity', levels);
  const [search, component, from, to] = [
    useFilter('search'),
    useFilter('component'),
    useFilter('from'),
    useFilter('to'),
  ];
  const components = named(
    useProjectQuery(Components).data?.components.map(({ key, name }) => [key, name]) ?? [],
  );
  const filter = {
    search: search.value,
    component: component.value,
    severities: severity.value && [severity.value],
    from: startOf(from.value),
    to: startOf(to.value, 1),
  };
  return (
    <Page
      title="Incidents"
      description="What went wrong, and what you have said about it."
      actions={<NewIncidentButton />}
    >
      <Group gap="xs">
        <SearchFilter label="Search incidents" filter={search} />
        <ChoiceFilter label="Show" all="Every incident" among={views} filter={view} />
        <ChoiceFilter label="Severity" all="Every severity" among={levels} filter={severity} />
        <ChoiceFilter label="Component" all="Every component" among={components} filter={component} />
        <Group gap="xs">
          <DayFilter label="From" filter={from} />
          <DayFilter label="To" filter={to} />
        </Group>
      </Group>
      <IncidentTable
        open={view.value && view.value === 'open'}
        filter={filter}
        empty={
          Object.values(filter).some(Boolean) ? (
            <Empty icon={IconSearch} title="No incident matches" />
          ) : (
            <Empty icon={IconUrgent} title={`No ${view.value ?? ''} incidents`}>
              When something breaks, publish it here and everyone who needs to know is told.
            </Empty>
          )
        }
      />
    </Page>
  );
}
