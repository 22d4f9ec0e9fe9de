import {
  Autocomplete,
  Checkbox,
  Group,
  MultiSelect,
  NativeSelect,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDebouncedValue } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { Severity, Tier } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Aside, Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { optionsOf, severities } from '../../ui/vocabulary.ts';
import { componentOptions, tierOptions, typesOf, usualSources } from './choices.ts';
import type { Routing } from './operations.ts';

const RouteTest = graphql(`
  query RouteTest($slug: String!, $event: RouteTestInput!) {
    project(slug: $slug) {
      routeTest(event: $event) {
        routes {
          subject: route {
            id
            name
          }
          yes: fires
          why
        }
        destinations {
          subject: destination {
            id
            name
          }
          waitSeconds
          yes: told
          why
        }
        userErrors {
          ...Mistake
        }
      }
    }
  }
`);

export function RouteTester({ routing }: { routing: Routing }): ReactNode {
  const { notation } = useProject();
  const form = useForm({
    initialValues: {
      type: 'incident.opened',
      severity: 'MAJOR' as Severity,
      components: [] as string[],
      source: '',
      monitor: '',
      environment: '',
      tier: 'INTERRUPT' as Tier,
      withPublicText: true,
      escalates: false,
    },
  });
  const [event] = useDebouncedValue(form.values, 200);
  const hasSeverity = (type: string): boolean => /^(incident|component)\./.test(type);
  const result = useProjectQuery(RouteTest, {
    event: { ...event, severity: hasSeverity(event.type) ? event.severity : null },
  });
  const { type } = form.values;
  const isCriticalOpening = event.type === 'incident.opened' && event.severity === 'CRITICAL';

  return (
    <Panel title="Route tester" description="Describe an event, and see where it would go. Nothing is sent.">
      <SimpleGrid cols={{ base: 1, xs: 2, lg: 4 }}>
        <NativeSelect label="Event type" data={typesOf(routing)} {...form.getInputProps('type')} />
        <MultiSelect
          label="Affected components"
          searchable
          data={componentOptions(routing)}
          {...form.getInputProps('components')}
        />
        {hasSeverity(type) && (
          <NativeSelect
            label="Severity"
            data={optionsOf(severities(notation))}
            {...form.getInputProps('severity')}
          />
        )}
        {type.startsWith('incident.') && (
          <>
            <NativeSelect label="Tier" data={tierOptions} {...form.getInputProps('tier')} />
            <Autocomplete
              label="Source"
              placeholder="manual"
              data={usualSources}
              {...form.getInputProps('source')}
            />
            <TextInput label="Monitor" {...form.getInputProps('monitor')} />
            <TextInput label="Environment" {...form.getInputProps('environment')} />
          </>
        )}
      </SimpleGrid>
      {type === 'incident.status_changed' && (
        <Checkbox
          label="It carries public text"
          {...form.getInputProps('withPublicText', { type: 'checkbox' })}
        />
      )}
      {['incident.updated', 'incident.status_changed'].includes(type) && (
        <Checkbox label="It raises the severity" {...form.getInputProps('escalates', { type: 'checkbox' })} />
      )}
      {isCriticalOpening && result.data?.routeTest.destinations.every(({ yes }) => !yes) && (
        <Notice tone="caution">
          This critical incident would reach no destination
          {result.data.routeTest.destinations.some(({ waitSeconds }) => waitSeconds) && ' at first'}.
        </Notice>
      )}
      <Loaded result={result}>
        {({ routeTest: { routes, destinations, userErrors } }) =>
          userErrors[0] ? (
            <Notice tone="bad">{userErrors[0].message}</Notice>
          ) : (
            <SimpleGrid cols={{ base: 1, sm: 2 }} aria-live="polite">
              <Verdicts title="Routes that fire" verdicts={routes} />
              <Verdicts title="Destinations that get it" verdicts={destinations} />
            </SimpleGrid>
          )
        }
      </Loaded>
    </Panel>
  );
}

interface VerdictsProps {
  title: string;
  verdicts: {
    subject: { id: string; name: string };
    yes: boolean;
    why: string;
    waitSeconds?: number | null;
  }[];
}

function Verdicts({ title, verdicts }: VerdictsProps): ReactNode {
  return (
    <Stack gap="xs" role="group" aria-label={title}>
      <Text fw={600} size="sm">
        {title}
      </Text>
      {verdicts.length === 0 && <Aside>This project has none.</Aside>}
      {verdicts.map(({ subject, yes, why, waitSeconds }) => (
        <div key={subject.id}>
          <Group gap="xs" fz="sm">
            {waitSeconds ? (
              <Badge label="Later" tone="caution" />
            ) : (
              <Badge label={yes ? 'Yes' : 'No'} tone={yes ? 'good' : 'quiet'} />
            )}
            {subject.name}
          </Group>
          <Aside>{why}</Aside>
        </div>
      ))}
    </Stack>
  );
}
