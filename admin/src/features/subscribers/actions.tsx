import { Button, Checkbox, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { SubscriberAction, SubscriberRowFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import type { RowAction } from '../../ui/DataTable.tsx';
import { destructive, openDialog } from '../../ui/Dialog.tsx';
import { report } from '../../ui/action.tsx';
import { counted } from '../../ui/vocabulary.ts';
import { DetailsDialog } from './DetailsDialog.tsx';
import { EditDialog } from './dialogs.tsx';
import { nameOf } from './kinds.ts';

const Act = graphql(`
  mutation SubscribersAct($input: SubscribersActInput!) {
    subscribersAct(input: $input) {
      changed
      userErrors {
        ...Mistake
      }
    }
  }
`);

export interface Selection {
  ids: string[];
  set: (ids: string[]) => void;
}

/** What can be done to one subscriber or to many. `whom` names them. */
function changes(project: string, chosen: SubscriberRowFragment[], whom: string): (RowAction | false)[] {
  async function act(action: SubscriberAction, done: string): Promise<void> {
    const { changed } = await mutate(Act, { project, action, subscribers: chosen.map(({ id }) => id) });
    notifications.show({ message: `${done} ${counted(changed, 'subscriber')}.` });
  }
  return [
    chosen.some(({ suppression }) => suppression === 'GONE') && {
      label: 'Try again',
      run: () => void report(act('REACTIVATE', 'Reactivated')),
    },
    destructive('Unsubscribe', {
      title: `Unsubscribe ${whom}?`,
      consequence: 'They are erased and their opt-out is kept, so only they can sign up again.',
      run: () => act('UNSUBSCRIBE', 'Unsubscribed'),
    }),
    destructive('Remove', {
      title: `Remove ${whom}?`,
      consequence: 'They are erased, in the delivery history too. You can add them again.',
      run: () => act('REMOVE', 'Removed'),
    }),
  ];
}

export function subscriberActions(project: string, subscriber: SubscriberRowFragment): (RowAction | false)[] {
  if (subscriber.state === 'UNSUBSCRIBED') return [];
  return [
    { label: 'Details', run: () => openDialog(<DetailsDialog subscriber={subscriber} />) },
    { label: 'Edit', edit: <EditDialog subscriber={subscriber} /> },
    ...changes(project, [subscriber], nameOf(subscriber)),
  ];
}

/** Acts only on rows that are on the screen, so that nobody is erased unseen. */
export function BulkActions({
  rows,
  selection,
}: {
  rows: SubscriberRowFragment[];
  selection: Selection;
}): ReactNode {
  const { slug } = useProject();
  const selectable = rows.filter(({ state }) => state !== 'UNSUBSCRIBED');
  const chosen = selectable.filter(({ id }) => selection.ids.includes(id));
  if (selectable.length === 0) return null;
  const isAll = chosen.length === selectable.length;
  const actions = chosen.length > 0 ? changes(slug, chosen, counted(chosen.length, 'subscriber')) : [];
  return (
    <Group gap="xs" mih={30} pl="md">
      <Checkbox
        label={chosen.length > 0 ? `${chosen.length} selected` : 'Select this page'}
        checked={isAll}
        indeterminate={chosen.length > 0 && !isAll}
        onChange={() => selection.set(isAll ? [] : selectable.map(({ id }) => id))}
        mr="xs"
      />
      {actions
        .filter((action) => !!action)
        .map(({ label, run }) => (
          <Button key={label} variant="default" size="xs" onClick={run}>
            {label}
          </Button>
        ))}
    </Group>
  );
}
