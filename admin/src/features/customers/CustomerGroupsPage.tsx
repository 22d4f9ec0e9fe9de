import { Button } from '@mantine/core';
import { IconBuildingCommunity } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { useProject } from '../../shell/session.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { destructive, openDialog } from '../../ui/Dialog.tsx';
import { Page } from '../../ui/Page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { DeclaredBadge } from '../routes/DeclaredBadge.tsx';
import { GroupDialog } from './GroupDialog.tsx';
import { CustomerGroupDelete, GroupsQuery } from './operations.ts';
import { ViewAs } from './ViewAs.tsx';

const NAMED = 3;

function firstOf(names: string[]): string {
  const more = names.length - NAMED;
  return names.slice(0, NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export default function CustomerGroupsPage(): ReactNode {
  const { slug: project } = useProject();
  return (
    <Page
      title="Customer groups"
      description="Show a component, an incident or maintenance to some customers alone. Choose their groups in its form."
      actions={<Button onClick={() => openDialog(<GroupDialog />)}>Add customer group</Button>}
    >
      <Loaded result={useProjectQuery(GroupsQuery)}>
        {({ customerGroups, components }) => (
          <>
            <DataTable
              label="Customer groups"
              rows={customerGroups}
              columns={{
                Name: ({ name, declared }) => (
                  <>
                    <strong>{name}</strong> {declared && <DeclaredBadge />}
                  </>
                ),
                'Who belongs': ({ domains, claims, addresses }) =>
                  firstOf([...domains, ...claims, ...addresses]) || 'Nobody yet',
                'Its own components': ({ key }) =>
                  firstOf(
                    components.filter(({ onlyFor }) => onlyFor.includes(key)).map(({ name }) => name),
                  ) || 'None',
              }}
              menu={{
                name: ({ name }) => name,
                actions: (group) => [
                  !group.declared && { label: 'Edit', edit: <GroupDialog group={group} /> },
                  !group.declared &&
                    destructive('Delete', {
                      title: `Delete ${group.name}?`,
                      consequence:
                        'Its customers no longer see or hear of what was only for them. None of that becomes public.',
                      run: () => mutate(CustomerGroupDelete, { project, customerGroup: group.key }),
                    }),
                ],
              }}
              empty={
                <Empty icon={IconBuildingCommunity} title="No customer groups yet">
                  Add one for a customer who has a cluster of their own, for example.
                </Empty>
              }
            />
            {customerGroups.length > 0 && <ViewAs groups={customerGroups} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
