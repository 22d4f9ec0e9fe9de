import { Box, Button, Code } from '@mantine/core';
import { IconStack2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { report } from '../../ui/action.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable, type RowAction } from '../../ui/DataTable.tsx';
import { openDialog } from '../../ui/Dialog.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { componentStatuses } from '../../ui/vocabulary.ts';
import { OnlyForBadge } from '../customers/OnlyFor.tsx';
import { deletion } from '../dependents/deletion.tsx';
import { DeclaredBadge } from '../routes/DeclaredBadge.tsx';
import { ArchivedComponents } from './ArchivedComponents.tsx';
import { ComponentDialog, GroupDialog } from './dialogs.tsx';
import {
  entriesOf,
  groupOf,
  isComponent,
  keysAfterMoving,
  LayoutQuery,
  type Entry,
  type Layout,
} from './layout.ts';
import { StatusesDialog } from './StatusesDialog.tsx';
import { StatusTimesDialog } from './StatusTimesDialog.tsx';

const ComponentArchive = graphql(`
  mutation ComponentArchive($input: ComponentArchiveInput!) {
    componentArchive(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const GroupDelete = graphql(`
  mutation GroupDelete($input: ComponentGroupDeleteInput!) {
    componentGroupDelete(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const Reorder = graphql(`
  mutation Reorder($input: ComponentsReorderInput!) {
    componentsReorder(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function ComponentsPage(): ReactNode {
  const result = useProjectQuery(LayoutQuery, {}, { poll: true });
  return (
    <Page
      title="Components"
      description="The parts of your service. Subscribers can follow single ones, or whole groups."
      actions={result.data && <Actions layout={result.data} />}
    >
      <Loaded result={result}>{(layout) => <ComponentTable layout={layout} />}</Loaded>
      <ArchivedComponents />
    </Page>
  );
}

function Actions({ layout }: { layout: Layout }): ReactNode {
  const { can } = useProject();
  const components = entriesOf(layout).filter(isComponent);
  return (
    <>
      {can('RESPONDER') && components.length > 1 && (
        <Button variant="default" onClick={() => openDialog(<StatusesDialog components={components} />)}>
          Set statuses
        </Button>
      )}
      {can('ADMIN') && (
        <>
          <Button variant="default" onClick={() => openDialog(<GroupDialog />)}>
            Add group
          </Button>
          <Button onClick={() => openDialog(<ComponentDialog groups={layout.componentGroups} />)}>
            Add component
          </Button>
        </>
      )}
    </>
  );
}

function ComponentTable({ layout }: { layout: Layout }): ReactNode {
  const { slug: project, can } = useProject();
  const entries = entriesOf(layout);

  function move(entry: Entry, label: string, step: -1 | 1): RowAction | false {
    const keys = keysAfterMoving(entries, entry, step);
    return keys !== null && { label, run: () => void report(mutate(Reorder, { project, keys })) };
  }

  function editor(entry: Entry): ReactNode {
    return isComponent(entry) ? (
      <ComponentDialog component={entry} groups={layout.componentGroups} />
    ) : (
      <GroupDialog group={entry} />
    );
  }

  function remove(entry: Entry): RowAction {
    const { name, key } = entry;
    return isComponent(entry)
      ? deletion({
          name,
          of: { kind: 'COMPONENT', key },
          verb: 'Archive',
          consequence:
            'It leaves the status page. Its past stays in reports, incidents and maintenance, and you can bring it back.',
          run: () => mutate(ComponentArchive, { project, component: key }),
        })
      : deletion({
          name,
          of: { kind: 'COMPONENT_GROUP', key },
          consequence: 'Its components stay.',
          run: () => mutate(GroupDelete, { project, group: key }),
        });
  }

  function actions(entry: Entry): (RowAction | false)[] {
    const setStatus = isComponent(entry) && {
      label: 'Set status',
      run: () => openDialog(<StatusesDialog components={[entry]} />),
    };
    const correctTimes = isComponent(entry) && {
      label: 'Correct status times',
      run: () => openDialog(<StatusTimesDialog component={entry} />),
    };
    if (!can('ADMIN')) return [setStatus, correctTimes];
    return [
      setStatus,
      correctTimes,
      !entry.declared && { label: 'Edit', edit: editor(entry) },
      move(entry, 'Move up', -1),
      move(entry, 'Move down', 1),
      !entry.declared && remove(entry),
    ];
  }

  return (
    <DataTable
      label="Components"
      rows={entries}
      columns={{
        Name: (entry) => (
          <Box pl={groupOf(entry) ? 'lg' : 0} fw={groupOf(entry) ? 400 : 600}>
            {entry.name} {entry.declared && <DeclaredBadge />}{' '}
            {isComponent(entry) && <OnlyForBadge keys={entry.onlyFor} />}
            <Aside>{isComponent(entry) ? entry.description : 'Group'}</Aside>
          </Box>
        ),
        Key: (entry) => <Code>{entry.key}</Code>,
        Status: (entry) =>
          isComponent(entry) && (
            <>
              <Badge {...componentStatuses[entry.status]} />
              {entry.tellAt && entry.status !== 'OPERATIONAL' && (
                <Aside>
                  Flapping. If it stays, it is told <Time at={entry.tellAt} />.
                </Aside>
              )}
            </>
          ),
      }}
      menu={can('RESPONDER') && { name: (entry) => entry.name, actions }}
      empty={
        <Empty icon={IconStack2} title="No components yet">
          Add the parts that can fail on their own, such as the API, the website and billing.
        </Empty>
      }
    />
  );
}
