import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import type { RouteRowFragment } from '../../generated/graphql.ts';
import { report } from '../../ui/action.tsx';
import { Badge, SeverityBadge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { matchesEverything } from './choices.ts';
import { DeclaredBadge } from './DeclaredBadge.tsx';
import { RouteDelete, RoutesQuery } from './operations.ts';
import { RouteDialog } from './RouteDialog.tsx';
import { RouteTester } from './RouteTester.tsx';
import { type Losses, Stops } from './Stops.tsx';
import { ifUnacknowledged } from './wait.ts';

export default function RoutesPage(): ReactNode {
  const result = useProjectQuery(RoutesQuery);
  const { data } = result;
  return (
    <Page
      title="Routes"
      description="Which events go to which destinations. Each destination gets an event once, however many routes match."
      actions={data && <Button onClick={() => openDialog(<RouteDialog routing={data} />)}>Add route</Button>}
    >
      <Loaded result={result}>
        {(routing) => (
          <>
            <DataTable
              label="Routes"
              rows={routing.routes}
              columns={{
                Route: ({ name, isDefault, declared }) => (
                  <>
                    <strong>{name}</strong> {declared && <DeclaredBadge />}
                    {isDefault && <Aside>Only when no other route tells anybody</Aside>}
                  </>
                ),
                Matches: (route) => <Matches route={route} />,
                'Sends to': (route) => route.destinations.map(({ name }) => name).join(', ') || 'Nowhere',
              }}
              menu={{
                name: ({ name }) => name,
                actions: (route) => [
                  !route.declared && {
                    label: 'Edit',
                    edit: <RouteDialog route={route} routing={routing} />,
                  },
                  !route.declared &&
                    !route.isDefault && {
                      label: 'Delete',
                      danger: true,
                      run: () => void report(askToDelete(route)),
                    },
                ],
              }}
              empty={null}
            />
            <RouteTester routing={routing} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Matches({ route }: { route: RouteRowFragment }): ReactNode {
  const lists = {
    About: [
      ...route.components,
      ...route.monitors.map((key) => `monitor ${key}`),
      ...route.sources.map((name) => `source ${name}`),
    ],
    Events: route.eventTypes,
    Environments: route.environments,
    Tiers: route.tiers.map((tier) => tier.toLowerCase()),
  };
  return (
    <>
      {matchesEverything(route) && (route.waitSeconds ? 'Every incident' : 'Every event')}
      <Group gap={4}>
        {route.severities.map((severity) => (
          <SeverityBadge key={severity} severity={severity} />
        ))}
      </Group>
      {Object.entries(lists).map(
        ([label, values]) => values.length > 0 && <div key={label}>{`${label}: ${values.join(', ')}`}</div>,
      )}
      {route.missing.length > 0 && (
        <Badge label={`Does not exist: ${route.missing.join(', ')}`} tone="caution" />
      )}
      {route.waitSeconds && <div>Only {ifUnacknowledged(route.waitSeconds)}</div>}
      {!route.includeSummary && <Aside>Without the summary</Aside>}
    </>
  );
}

async function askToDelete(route: RouteRowFragment): Promise<void> {
  const { stops } = await mutate(RouteDelete, { route: route.id, dryRun: true });
  openDialog(<DeleteDialog route={route} stops={stops} />);
}

function DeleteDialog({ route, stops }: { route: RouteRowFragment; stops: Losses }): ReactNode {
  const form = useApiForm({ initialValues: {}, submit: () => mutate(RouteDelete, { route: route.id }) });
  return (
    <FormDialog title={`Delete ${route.name}?`} form={form} submitLabel="Delete" danger>
      {stops.length > 0 && <Stops stops={stops} />}
      <Text size="sm">
        {stops.length > 0
          ? 'They still hear the end of open incidents.'
          : 'No destination stops getting anything.'}
      </Text>
    </FormDialog>
  );
}
