import { Button, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { OwnStatusPeriodsQuery } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Dialog, FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { componentStatuses } from '../../ui/vocabulary.ts';
import { instantOf, inThisZone, TimeInput, typedTime } from '../incidents/times.tsx';
import type { Component } from './layout.ts';

const PeriodsQuery = graphql(`
  query OwnStatusPeriods($slug: String!) {
    project(slug: $slug) {
      components {
        id
        ownStatusPeriods {
          id
          status
          since
          until
        }
      }
    }
  }
`);

const EditPeriod = graphql(`
  mutation ComponentEditStatusPeriod($input: ComponentEditStatusPeriodInput!) {
    componentEditStatusPeriod(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

type Found = NonNullable<OwnStatusPeriodsQuery['project']>['components'][number];
type Period = Omit<Found['ownStatusPeriods'][number], 'id'> & { id: string };

/** Lists the statuses that were set on a component directly, to correct their times. */
export function StatusTimesDialog({ component }: { component: Component }): ReactNode {
  const result = useProjectQuery(PeriodsQuery);
  return (
    <Dialog title={`Status times of ${component.name}`}>
      <Loaded result={result}>
        {(project) => (
          <DataTable
            label="Statuses set by hand"
            rows={(project.components.find(({ id }) => id === component.id)?.ownStatusPeriods ?? []).map(
              (period) => ({ ...period, id: String(period.id) }),
            )}
            columns={{
              Status: ({ status }) => <Badge {...componentStatuses[status]} />,
              From: ({ since }) => <Time at={since} />,
              Until: ({ until }) => (until ? <Time at={until} /> : 'Still lasts'),
              Times: (period) => (
                <Button
                  variant="default"
                  size="xs"
                  onClick={() => openDialog(<PeriodDialog component={component} period={period} />)}
                >
                  Correct
                </Button>
              ),
            }}
            empty={
              <Text size="sm">
                No status has been set on it by hand. An incident's times are corrected on its page.
              </Text>
            }
          />
        )}
      </Loaded>
    </Dialog>
  );
}

function PeriodDialog({ component, period }: { component: Component; period: Period }): ReactNode {
  const { slug: project } = useProject();
  const stored = [period.since, period.until];
  const form = useApiForm({
    initialValues: { since: typedTime(period.since), until: typedTime(period.until) },
    submit: ({ since, until }) =>
      mutate(EditPeriod, {
        project,
        component: component.key,
        period: Number(period.id),
        since: instantOf(since, stored),
        until: instantOf(until, stored),
      }),
  });
  return (
    <FormDialog
      title={`${component.name}: ${componentStatuses[period.status].label}`}
      form={form}
      submitLabel="Save"
    >
      <Text size="sm">
        Uptime follows, and nobody is told. If it ends when it began, it counts for nothing. {inThisZone}
      </Text>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TimeInput label="From" step={1} data-autofocus {...form.getInputProps('since')} />
        {period.until && <TimeInput label="Until" step={1} {...form.getInputProps('until')} />}
      </SimpleGrid>
    </FormDialog>
  );
}
