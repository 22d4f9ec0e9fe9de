import { Button, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { Role } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { destructive, FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { Panel } from '../../ui/Page.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { roles } from '../../ui/vocabulary.ts';
import { useSignInPolicy } from '../access/policy.ts';
import { DeclaredBadge } from '../routes/DeclaredBadge.tsx';
import { RoleSelect } from './RoleSelect.tsx';

const SignOnRulesQuery = graphql(`
  query SignOnRules($slug: String!) {
    project(slug: $slug) {
      signOnRules {
        id
        claim
        value
        role
        declared
      }
    }
  }
`);

const SignOnRuleCreate = graphql(`
  mutation SignOnRuleCreate($input: SignOnRuleCreateInput!) {
    signOnRuleCreate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const SignOnRuleDelete = graphql(`
  mutation SignOnRuleDelete($input: SignOnRuleDeleteInput!) {
    signOnRuleDelete(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function SignOnRules(): ReactNode {
  const rules = useProjectQuery(SignOnRulesQuery).data?.signOnRules;
  const hasProvider = !!useSignInPolicy().data?.signOnUrl;
  if (!rules || (!hasProvider && rules.length === 0)) return null;
  return (
    <Panel
      title="Sign-on rules"
      description="Whoever signs on with one of these claims gets its role here, with no invitation. Claims are read again at each sign-on."
      actions={
        <Button variant="default" onClick={() => openDialog(<RuleDialog />)}>
          Add rule
        </Button>
      }
    >
      {rules.length > 0 && (
        <DataTable
          label="Sign-on rules"
          rows={rules}
          columns={{
            Claim: ({ claim, declared }) => (
              <>
                {claim} {declared && <DeclaredBadge />}
              </>
            ),
            Value: ({ value }) => value,
            Role: ({ role }) => <Badge {...roles[role]} />,
          }}
          menu={{
            name: ({ value }) => value,
            actions: ({ id, value, declared }) => [
              !declared &&
                destructive('Delete', {
                  title: `Delete the rule for ${value}?`,
                  consequence: 'Everyone who has their role from this rule loses it at once, even you.',
                  run: () => mutate(SignOnRuleDelete, { signOnRule: id }),
                }),
            ],
          }}
          empty={null}
        />
      )}
    </Panel>
  );
}

function RuleDialog(): ReactNode {
  const { slug } = useProject();
  const form = useApiForm<{ claim: string; value: string; role: Role }>({
    initialValues: { claim: 'groups', value: '', role: 'VIEWER' },
    submit: (values) => mutate(SignOnRuleCreate, { project: slug, ...values }),
  });
  return (
    <FormDialog title="Add a sign-on rule" form={form} submitLabel="Add">
      <TextInput
        label="Claim"
        description="Such as groups at Okta, roles at Entra, or hd (your domain) at Google."
        {...form.getInputProps('claim')}
      />
      <TextInput
        label="Value"
        description="Exactly as the provider sends it."
        data-autofocus
        {...form.getInputProps('value')}
      />
      <RoleSelect {...form.getInputProps('role')} />
    </FormDialog>
  );
}
