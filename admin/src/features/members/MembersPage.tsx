import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { MembersQuery } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { report } from '../../ui/action.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable, type RowAction } from '../../ui/DataTable.tsx';
import { destructive, FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { roles } from '../../ui/vocabulary.ts';
import { Invitations, InviteDialog } from './Invitations.tsx';
import { RoleSelect } from './RoleSelect.tsx';
import { SignOnRules } from './SignOnRules.tsx';

const Members = graphql(`
  query Members($slug: String!) {
    project(slug: $slug) {
      members {
        id
        name
        email
        owner
        role
        roleFromSignOn
        deactivatedAt
        canDeactivate
      }
    }
  }
`);

const MemberSetRole = graphql(`
  mutation MemberSetRole($input: MemberSetRoleInput!) {
    memberSetRole(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const MemberRemove = graphql(`
  mutation MemberRemove($input: ProjectMemberInput!) {
    memberRemove(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const MemberDeactivate = graphql(`
  mutation MemberDeactivate($input: MemberInput!) {
    memberDeactivate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const MemberReactivate = graphql(`
  mutation MemberReactivate($input: MemberInput!) {
    memberReactivate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

type Member = NonNullable<MembersQuery['project']>['members'][number];

export default function MembersPage(): ReactNode {
  const { slug, can } = useProject();
  const result = useProjectQuery(Members);
  return (
    <Page
      title="Members"
      description="Who works in this project, and what each may do."
      actions={can('ADMIN') && <Button onClick={() => openDialog(<InviteDialog />)}>Invite member</Button>}
    >
      <Loaded result={result}>
        {({ members }) => (
          <DataTable
            label="Members"
            rows={members}
            columns={{
              Member: ({ name, email }) => (
                <>
                  <strong>{name}</strong>
                  <Aside>{email}</Aside>
                </>
              ),
              Role: ({ role, roleFromSignOn, owner, deactivatedAt }) => (
                <>
                  <Badge {...roles[role]} /> {owner && <Badge label="Owner" tone="quiet" />}
                  {roleFromSignOn && <Badge label="By sign-on rule" tone="quiet" />}
                  {deactivatedAt && <Badge label="Deactivated" tone="bad" />}
                </>
              ),
            }}
            menu={
              can('ADMIN') && {
                name: ({ name }) => name,
                actions: (member) => actionsFor(slug, member, members),
              }
            }
            empty={null}
          />
        )}
      </Loaded>
      {can('ADMIN') && <Invitations />}
      {can('ADMIN') && <SignOnRules />}
    </Page>
  );
}

function actionsFor(project: string, member: Member, team: Member[]): (RowAction | false)[] {
  const { id, name, owner, roleFromSignOn, deactivatedAt, canDeactivate } = member;
  const anotherAdmin = team.some(
    (other) => other.id !== id && other.role === 'ADMIN' && !other.deactivatedAt,
  );
  if (owner || !anotherAdmin) return [];
  return [
    !roleFromSignOn && { label: 'Change role', edit: <RoleDialog member={member} /> },
    canDeactivate &&
      (deactivatedAt
        ? { label: 'Reactivate', run: () => void report(mutate(MemberReactivate, { member: id })) }
        : destructive('Deactivate', {
            title: `Deactivate ${name}?`,
            consequence:
              'They are signed out, and until reactivated have no access and get no notifications in any of their projects. Their open incidents become unassigned.',
            run: () => mutate(MemberDeactivate, { member: id }),
          })),
    destructive('Remove', {
      title: `Remove ${name} from this project?`,
      consequence:
        'They lose access at once, their open incidents become unassigned, and their invitations are withdrawn. API keys that they made keep working.' +
        (roleFromSignOn ? ' If a rule still matches them, they are back at their next sign-on.' : ''),
      run: () => mutate(MemberRemove, { project, member: id }),
    }),
  ];
}

function RoleDialog({ member }: { member: Member }): ReactNode {
  const { slug } = useProject();
  const form = useApiForm({
    initialValues: { role: member.role },
    submit: ({ role }) => mutate(MemberSetRole, { project: slug, member: member.id, role }),
  });
  return (
    <FormDialog title={`The role of ${member.name}`} form={form} submitLabel="Save">
      <RoleSelect data-autofocus {...form.getInputProps('role')} />
    </FormDialog>
  );
}
