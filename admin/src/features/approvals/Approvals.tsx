import { Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type {
  ApprovalContactState,
  ApprovalOutcome,
  MaintenanceApprovalsFragment,
} from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { ActionButton } from '../../ui/action.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { confirmFirst, FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Aside, Panel } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { optionsByKey, type Term } from '../../ui/vocabulary.ts';

const Ask = graphql(`
  mutation MaintenanceAskApproval($input: MaintenanceAskApprovalInput!) {
    maintenanceAskApproval(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const Withdraw = graphql(`
  mutation MaintenanceWithdrawApproval($input: MaintenanceWithdrawApprovalInput!) {
    maintenanceWithdrawApproval(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const outcomes: Record<ApprovalOutcome, Term> = {
  APPROVED: { label: 'Approved', tone: 'good' },
  OBJECTED: { label: 'Objected', tone: 'bad' },
  UNANSWERED: { label: 'No answer', tone: 'note' },
};

const states: Record<ApprovalContactState, Term> = {
  APPROVED: outcomes.APPROVED,
  OBJECTED: outcomes.OBJECTED,
  WAITING: outcomes.UNANSWERED,
  SUPPRESSED: { label: 'Address suppressed', tone: 'caution' },
  NOT_ASKED: { label: 'Not asked yet', tone: 'caution' },
  LEFT: { label: 'Left the group', tone: 'quiet' },
};

interface Props {
  maintenance: MaintenanceApprovalsFragment;
}

type Approval = MaintenanceApprovalsFragment['approvals'][number];

export function Approvals({ maintenance }: Props): ReactNode {
  const { id, approvals, possibleApprovers } = maintenance;
  const canAsk = useProject().can('RESPONDER') && possibleApprovers.length > 0;
  if (approvals.length === 0 && !canAsk) return null;
  const ask = canAsk && (
    <Button variant="default" size="xs" onClick={() => openDialog(<AskDialog maintenance={maintenance} />)}>
      Ask for approval
    </Button>
  );
  return (
    <Panel
      title="Customer approval"
      description="The maintenance starts as planned, whatever customers answer."
      actions={ask}
    >
      {approvals.map((approval) => (
        <Answers key={approval.id} maintenance={id} approval={approval} />
      ))}
    </Panel>
  );
}

function AskDialog({ maintenance: { id, possibleApprovers } }: Props): ReactNode {
  const form = useApiForm({
    initialValues: { customerGroup: possibleApprovers[0]!.key },
    submit: ({ customerGroup }) => mutate(Ask, { maintenance: id, customerGroup }),
  });
  return (
    <FormDialog title="Ask for approval" form={form} submitLabel="Send request">
      <NativeSelect
        label="Customer group"
        description="Only groups that see this maintenance and list an e-mail address can be asked."
        data={optionsByKey(possibleApprovers)}
        {...form.getInputProps('customerGroup')}
      />
      <Text size="sm">Each address that the group lists gets a mail with a link to approve or object.</Text>
    </FormDialog>
  );
}

function Answers({ maintenance, approval }: { maintenance: string; approval: Approval }): ReactNode {
  const { groupKey, groupName, outcome, askedAt, rehearsal, open, contacts } = approval;
  const project = useProject();
  const input = { maintenance, customerGroup: groupKey };
  const canAskAgain = rehearsal || contacts.some(({ state }) => state === 'WAITING' || state === 'NOT_ASKED');
  const withdraw = (): void =>
    confirmFirst({
      title: `Stop asking ${groupName}?`,
      consequence: 'Its contacts are told that no approval is needed, and their answers no longer count.',
      label: 'Withdraw request',
      run: () => mutate(Withdraw, input),
    });
  return (
    <Stack gap="xs" role="group" aria-label={groupName}>
      <Group gap="xs">
        <Text size="sm" fw={650}>
          {groupName}
        </Text>
        <Badge {...outcomes[outcome]} />
        <Aside>
          Asked <Time at={askedAt} />
        </Aside>
        {open && project.can('RESPONDER') && (
          <Group gap="xs" ml="auto">
            {canAskAgain && (
              <ActionButton
                variant="default"
                size="xs"
                run={() => mutate(Ask, input)}
                done="Those who have not answered are asked again."
              >
                Ask again
              </ActionButton>
            )}
            <Button variant="default" size="xs" onClick={withdraw}>
              Withdraw
            </Button>
          </Group>
        )}
      </Group>
      {rehearsal && (
        <Notice tone="caution" title="This was asked in a rehearsal.">
          The mail went to the Mailbox, and not to the customer. Ask again once the rehearsal is over.
        </Notice>
      )}
      <DataTable
        label={`Answers of ${groupName}`}
        rows={contacts}
        empty={
          <Text size="sm" p="md">
            The group no longer lists an e-mail address.
          </Text>
        }
        columns={{
          Contact: ({ address, state }) => address ?? (state === 'LEFT' ? 'A former contact' : 'A contact'),
          Answer: ({ state, verdict, answeredAt }) => (
            <>
              <Badge {...states[state]} />
              {verdict && answeredAt && (
                <Aside>
                  {state !== verdict && `No longer counts: ${outcomes[verdict].label.toLowerCase()} `}
                  <Time at={answeredAt} />
                </Aside>
              )}
            </>
          ),
          Comment: ({ comment }) => (
            <Text size="sm" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
              {comment}
            </Text>
          ),
        }}
      />
    </Stack>
  );
}
