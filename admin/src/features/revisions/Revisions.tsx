import { Box, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { IncidentStatus, RevisedField, RevisionRowFragment, Severity } from '../../generated/graphql.ts';
import { Badge, SeverityBadge } from '../../ui/Badge.tsx';
import { Markdown } from '../../ui/Markdown.tsx';
import { Aside, Facts, Panel } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Time } from '../../ui/Time.tsx';
import { incidentStatuses } from '../../ui/vocabulary.ts';
import { EventProgress } from '../deliveries/EventProgress.tsx';

const fields: Record<RevisedField, string> = {
  TITLE: 'Title',
  BODY: 'Text of an update',
  IMPACT: 'Expected impact',
  POSTMORTEM: 'Postmortem',
  STATUS: 'Status',
  SEVERITY: 'Severity',
  STARTED_AT: 'Start',
  RESOLVED_AT: 'End',
  UPDATE_TIME: 'Time of an update',
  COMPONENTS: 'Components',
  RETRACTION: 'Retraction',
};

export function Revisions({ revisions }: { revisions: RevisionRowFragment[] }): ReactNode {
  if (revisions.length === 0) return null;
  return (
    <Panel title="Edits" description="Only the team sees the earlier words.">
      {revisions.map((revision) => (
        <Revision key={revision.id} {...revision} />
      ))}
    </Panel>
  );
}

function Revision({ field, before, after, madeBy, createdAt, correction }: RevisionRowFragment): ReactNode {
  const isEdit = field !== 'RETRACTION';
  return (
    <Stack gap="xs" role="group" aria-label={`Edit: ${fields[field]}`}>
      <Group gap="xs" align="baseline">
        <Text size="sm" fw={650}>
          {fields[field]}
        </Text>
        <Aside>
          {madeBy.name} · <Time at={createdAt} />
          {isEdit && (correction ? ' · sent as a correction' : ' · no correction sent')}
        </Aside>
      </Group>
      {isEdit && (
        <SimpleGrid cols={{ base: 1, xs: 2 }} style={{ overflowWrap: 'anywhere' }}>
          <Facts facts={{ Before: <Value field={field} value={before} /> }} />
          <Facts facts={{ After: <Value field={field} value={after} /> }} />
        </SimpleGrid>
      )}
      {correction && (
        <Group gap="md" align="flex-start" fz="xs">
          <Box flex={1}>
            <EventProgress event={correction} />
          </Box>
          <PageLink to={`deliveries/${correction.id}`}>Deliveries</PageLink>
        </Group>
      )}
    </Stack>
  );
}

function Value({ field, value }: { field: RevisedField; value: string }): ReactNode {
  if (field === 'TITLE') return value;
  if (field === 'STATUS') return <Badge {...incidentStatuses[value as IncidentStatus]} />;
  if (field === 'SEVERITY') return <SeverityBadge severity={value as Severity} />;
  if (field === 'STARTED_AT' || field === 'RESOLVED_AT' || field === 'UPDATE_TIME')
    return <Time at={value} exact />;
  if (field === 'COMPONENTS') {
    const components = JSON.parse(value) as { name: string; status: string }[];
    return components.map(({ name, status }) => `${name} (${status.replace('_', ' ')})`).join(', ') || 'None';
  }
  return <Markdown>{value || '*Nothing*'}</Markdown>;
}
