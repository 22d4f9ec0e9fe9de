import { Checkbox, TextInput, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { Role } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { destructive, FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { SecretDialog } from '../../ui/SecretDialog.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { roles } from '../../ui/vocabulary.ts';
import { RoleSelect } from './RoleSelect.tsx';

const InvitationsQuery = graphql(`
  query Invitations($slug: String!) {
    project(slug: $slug) {
      invitations {
        id
        email
        role
        expiresAt
        expired
      }
    }
  }
`);

const MemberInvite = graphql(`
  mutation MemberInvite($input: MemberInviteInput!) {
    memberInvite(input: $input) {
      link
      userErrors {
        ...Mistake
      }
    }
  }
`);

const InvitationRevoke = graphql(`
  mutation InvitationRevoke($input: InvitationRevokeInput!) {
    invitationRevoke(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function Invitations(): ReactNode {
  const result = useProjectQuery(InvitationsQuery);
  return (
    <Loaded result={result}>
      {({ invitations }) =>
        invitations.length > 0 && (
          <>
            <Title order={2}>Invitations</Title>
            <DataTable
              label="Invitations"
              rows={invitations}
              columns={{
                Address: ({ email }) => email,
                Role: ({ role, expired }) => (
                  <>
                    <Badge {...roles[role]} /> {expired && <Badge label="Expired" tone="bad" />}
                  </>
                ),
                Expires: ({ expiresAt }) => <Time at={expiresAt} exact />,
              }}
              menu={{
                name: ({ email }) => email,
                actions: ({ id, email, role }) => [
                  {
                    label: 'Invite again',
                    run: () => openDialog(<InviteDialog email={email} role={role} />),
                  },
                  destructive('Withdraw', {
                    title: `Withdraw the invitation of ${email}?`,
                    consequence: 'Its link stops working.',
                    run: () => mutate(InvitationRevoke, { invitation: id }),
                  }),
                ],
              }}
              empty={null}
            />
          </>
        )
      }
    </Loaded>
  );
}

export function InviteDialog({ email = '', role = 'RESPONDER' }: { email?: string; role?: Role }): ReactNode {
  const { slug } = useProject();
  const form = useApiForm({
    initialValues: { email, role, byMail: true },
    async submit(values) {
      const { link } = await mutate(MemberInvite, { project: slug, ...values });
      openDialog(
        <SecretDialog title="The invitation's link" secret={link!}>
          {values.byMail
            ? `It also goes by this project's mail to ${values.email}.`
            : `Pass it on to ${values.email}.`}{' '}
          It works once, for 7 days.
        </SecretDialog>,
      );
    },
  });
  return (
    <FormDialog title="Invite member" form={form} submitLabel="Invite">
      <TextInput label="E-mail" type="email" data-autofocus {...form.getInputProps('email')} />
      <RoleSelect {...form.getInputProps('role')} />
      <Checkbox label="Send the link by mail" {...form.getInputProps('byMail', { type: 'checkbox' })} />
    </FormDialog>
  );
}
