import { Button, Stack } from '@mantine/core';
import { upperFirst } from '@mantine/hooks';
import { IconSend } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { DeliveryRowFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { report } from '../../ui/action.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { openDialog } from '../../ui/Dialog.tsx';
import { Aside } from '../../ui/Page.tsx';
import type { PageInfo, Paging } from '../../ui/paging.ts';
import { Empty } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { counted, deliveryStates } from '../../ui/vocabulary.ts';
import { DeliveryMessageDialog } from './SentMessages.tsx';

const Resend = graphql(`
  mutation Resend($input: DeliveryResendInput!) {
    deliveryResend(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

interface Props<Row> {
  deliveries: { nodes: Row[]; pageInfo: PageInfo };
  paging: Paging;
  /** More columns, which follow the recipient. */
  columns?: Record<string, (row: Row) => ReactNode>;
}

function recipientOf({ destination, address }: DeliveryRowFragment): string {
  return destination?.name ?? address ?? 'Hidden or removed';
}

export function DeliveryTable<Row extends DeliveryRowFragment>({
  deliveries,
  paging,
  columns,
}: Props<Row>): ReactNode {
  const { can } = useProject();
  return (
    <DataTable<Row>
      label="Deliveries"
      rows={deliveries}
      paging={paging}
      columns={{
        Recipient: (delivery) => (
          <>
            {recipientOf(delivery)}
            <Aside>{delivery.why}</Aside>
          </>
        ),
        ...columns,
        State: ({ state, cause, dueAt }) => (
          <>
            <Badge {...deliveryStates[state]} />
            <Aside>{cause}</Aside>
            {cause && dueAt && (
              <Aside>
                Next try: <Time at={dueAt} exact />
              </Aside>
            )}
          </>
        ),
        Attempts: (delivery) => <Attempts delivery={delivery} />,
        Message: (delivery) =>
          delivery.message && (
            <Button
              variant="subtle"
              size="compact-xs"
              aria-label={`View the message to ${recipientOf(delivery)}`}
              onClick={() => openDialog(<DeliveryMessageDialog id={delivery.id} />)}
            >
              View
            </Button>
          ),
      }}
      menu={
        can('RESPONDER') && {
          name: recipientOf,
          actions: ({ id, state }) => [
            state === 'FAILED' && {
              label: 'Resend',
              run: () => void report(mutate(Resend, { delivery: id }), 'It is queued again.'),
            },
          ],
        }
      }
      empty={<Empty icon={IconSend} title="No deliveries to show" />}
    />
  );
}

function Attempts({ delivery: { attempts } }: { delivery: DeliveryRowFragment }): ReactNode {
  if (attempts.length === 0) return <Aside>None</Aside>;
  return (
    <details>
      <summary>{counted(attempts.length, 'attempt')}</summary>
      <Stack gap="xs" mt="xs" maw={420}>
        {attempts.map(({ outcome, detail, at, durationMs }, index) => (
          <div key={index}>
            <strong>{upperFirst(outcome)}</strong> {detail}
            <Aside>
              <Time at={at} exact /> · {durationMs} ms
            </Aside>
          </div>
        ))}
      </Stack>
    </details>
  );
}
