import { Button, Group } from '@mantine/core';
import { IconRoute } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { SeverityBadge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { destructive, openDialog } from '../../ui/Dialog.tsx';
import { Page } from '../../ui/Page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { RouteDelete, RoutesQuery } from './operations.ts';
import { RouteDialog } from './RouteDialog.tsx';

export default function RoutesPage(): ReactNode {
  const result = useProjectQuery(RoutesQuery);
  const destinations = result.data?.destinations ?? [];
  return (
    <Page
      title="Routes"
      description="Which events go to which destinations. Each destination gets an event once, however many routes match."
      actions={
        result.data && (
          <Button onClick={() => openDialog(<RouteDialog destinations={destinations} />)}>Add route</Button>
        )
      }
    >
      <Loaded result={result}>
        {({ routes }) => (
          <DataTable
            label="Routes"
            rows={routes}
            columns={{
              Route: ({ name }) => <strong>{name}</strong>,
              Matches: (route) =>
                route.severities.length === 0 ? (
                  'Every event'
                ) : (
                  <Group gap={4}>
                    {route.severities.map((severity) => (
                      <SeverityBadge key={severity} severity={severity} />
                    ))}
                  </Group>
                ),
              'Sends to': (route) => route.destinations.map(({ name }) => name).join(', ') || 'Nowhere',
            }}
            menu={{
              name: ({ name }) => name,
              actions: (route) => [
                {
                  label: 'Edit',
                  run: () => openDialog(<RouteDialog route={route} destinations={destinations} />),
                },
                destructive('Delete', {
                  title: `Delete ${route.name}?`,
                  consequence:
                    'Its destinations stop getting its events, but still hear the end of open incidents.',
                  run: () => mutate(RouteDelete, { route: route.id }),
                }),
              ],
            }}
            empty={
              <Empty icon={IconRoute} title="No routes yet">
                Adding a destination makes the first. Add more to send, say, only critical incidents to a
                pager.
              </Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
