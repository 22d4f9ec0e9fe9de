import { Button, Checkbox, Group, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { authorName } from '../../ui/authors.ts';
import { FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Facts, Page, Panel } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { incidentStatuses } from '../../ui/vocabulary.ts';
import { WithPreview } from '../insight/AudiencePreview.tsx';
import { Badges } from './Badges.tsx';
import { EditDialog, isEditable } from './EditDialog.tsx';
import { type Proposal, Query, showAfresh } from './proposal.ts';
import { Steps } from './Steps.tsx';
import { TakenAlong } from './TakenAlong.tsx';

const Approve = graphql(`
  mutation ProposalApprove($input: ProposalApproveInput!) {
    proposalApprove(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const Reject = graphql(`
  mutation ProposalReject($input: ProposalRejectInput!) {
    proposalReject(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

interface Props {
  proposal: Proposal;
}

/** It does not poll, so that the words never change under a finger that is about to approve them. */
export default function ProposalPage(): ReactNode {
  const mayAct = useProject().can('RESPONDER');
  const { data, error } = useProjectQuery(Query, { id: useParams().id! });
  return (
    <Loaded result={{ data: data && data.proposal, error }}>
      {(proposal) => (
        <Page
          title={proposal.title}
          parent={{ path: 'proposals', label: 'Proposals' }}
          description={
            <Group gap="xs">
              <Badges proposal={proposal} />
              <span>
                Proposed by {authorName(proposal.proposedBy)} · <Time at={proposal.createdAt} />
              </span>
            </Group>
          }
        >
          {proposal.overtaken && (
            <Notice tone="caution" title="This proposal has been overtaken.">
              {proposal.overtaken}
            </Notice>
          )}
          {proposal.keyRevoked && (
            <Notice tone="caution" title="The key that proposed this has been revoked, or has expired.">
              Make sure that you still trust what it says.
            </Notice>
          )}
          {mayAct && proposal.state === 'WAITING' ? (
            <WithPreview of={{ proposalApprove: { proposal: proposal.id } }}>
              <Decision proposal={proposal} />
            </WithPreview>
          ) : (
            <Panel title="The change">
              <Subject proposal={proposal} />
              <Steps steps={proposal.steps} />
            </Panel>
          )}
          <History proposal={proposal} />
        </Page>
      )}
    </Loaded>
  );
}

function Subject({ proposal: { incident, maintenance } }: Props): ReactNode {
  if (maintenance)
    return (
      <Facts
        facts={{ Maintenance: <PageLink to={`maintenance/${maintenance.id}`}>{maintenance.title}</PageLink> }}
      />
    );
  if (!incident) return null;
  const { id, number, title, status } = incident;
  const link = (
    <>
      <PageLink to={`incidents/${id}`}>
        #{number} {title}
      </PageLink>
      , now {incidentStatuses[status].label.toLowerCase()}
    </>
  );
  return <Facts facts={{ Incident: link }} />;
}

function Decision({ proposal }: Props): ReactNode {
  const { id, version } = proposal;
  // The tick holds for one version, so a new warning must be confirmed anew.
  const [confirmed, setConfirmed] = useState<string | null>(null);
  const anyway = confirmed === version;
  const form = useApiForm({
    initialValues: {},
    submit: () => mutate(Approve, { proposal: id, version: version!, anyway }).catch(showAfresh),
    fieldOf: () => [],
    done: 'Approved.',
  });
  const actions = (
    <>
      {isEditable(proposal) && (
        <Button variant="default" onClick={() => openDialog(<EditDialog proposal={proposal} />)}>
          Edit
        </Button>
      )}
      <Button variant="default" onClick={() => openDialog(<RejectDialog proposal={proposal} />)}>
        Reject
      </Button>
    </>
  );
  return (
    <Form form={form} submitLabel="Approve" actions={actions}>
      <Subject proposal={proposal} />
      <Steps steps={proposal.steps} />
      <TakenAlong proposal={proposal} />
      {(proposal.overtaken !== null || proposal.keyRevoked) && (
        <Checkbox
          label="I have read the warning, and approve anyway"
          checked={anyway}
          onChange={() => setConfirmed(anyway ? null : version)}
        />
      )}
    </Form>
  );
}

function RejectDialog({ proposal }: Props): ReactNode {
  const form = useApiForm({
    initialValues: { reason: '' },
    submit: ({ reason }) => mutate(Reject, { proposal: proposal.id, reason }),
  });
  return (
    <FormDialog title="Reject the proposal" form={form} submitLabel="Reject" danger>
      <Textarea
        label="Reason"
        description="The team and the proposer can read it."
        autosize
        minRows={2}
        data-autofocus
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}

function History({ proposal: { decidedBy, decidedAt, reason, editedBy, originalSteps } }: Props): ReactNode {
  return (
    <>
      {decidedBy && decidedAt && (
        <Panel title="The decision">
          <Facts
            facts={{
              By: authorName(decidedBy),
              When: <Time at={decidedAt} exact />,
              ...(reason && { Reason: reason }),
            }}
          />
        </Panel>
      )}
      {editedBy && originalSteps && (
        <Panel title="As first proposed" description={`Last edited by ${authorName(editedBy)}.`}>
          <Steps steps={originalSteps} />
        </Panel>
      )}
    </>
  );
}
