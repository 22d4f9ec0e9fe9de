import { Anchor, Button, Group, Switch, Text } from '@mantine/core';
import { IconBell } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { useApiQuery } from '../../api/query.ts';
import type { NotificationsQuery as Answer } from '../../generated/graphql.ts';
import { ActionButton, report } from '../../ui/action.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { retractedBadge } from '../retractions/Retraction.tsx';
import { MarkRead, NotificationsQuery } from './operations.ts';

type Notification = NonNullable<Answer['me']>['notifications']['nodes'][number];

function markRead({ id }: Notification): void {
  void report(mutate(MarkRead, { notifications: [id] }));
}

export default function NotificationsPage(): ReactNode {
  const [unread, setUnread] = useState(false);
  const paging = usePaging(unread);
  const { data, error } = useApiQuery(NotificationsQuery, { after: paging.after, unread }, { poll: true });
  const actions = (
    <>
      <Button variant="default" component={Link} to="/account">
        E-mail preferences
      </Button>
      <ActionButton disabled={!data?.me?.unreadCount} run={() => mutate(MarkRead, {})}>
        Mark all as read
      </ActionButton>
    </>
  );
  return (
    <Page title="Notifications" description="From all your projects." actions={actions}>
      <Switch label="Only unread" checked={unread} onChange={(event) => setUnread(event.target.checked)} />
      <Loaded result={{ data: data?.me, error }}>
        {({ notifications }) => (
          <DataTable
            label="Notifications"
            rows={notifications}
            paging={paging}
            columns={{
              About: (row) => <Subject notification={row} />,
              What: ({ what, actor }) => (
                <>
                  {what}
                  {actor && <Aside>by {actor}</Aside>}
                </>
              ),
              Project: (row) => row.projectName,
              When: (row) => <Time at={row.createdAt} />,
            }}
            menu={{
              name: (row) => row.title,
              actions: (row) => [!row.read && { label: 'Mark as read', run: () => markRead(row) }],
            }}
            empty={
              <Empty icon={IconBell} title={unread ? 'Nothing is unread' : 'Nothing yet'}>
                Status events, mentions and news of the incidents that you watch arrive here.
              </Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}

function Subject({ notification }: { notification: Notification }): ReactNode {
  const { read, path, number, title, excerpt, retracted } = notification;
  return (
    <>
      <Group gap="xs">
        <Anchor
          component={Link}
          to={path}
          inherit
          fw={read ? 400 : 600}
          onClick={() => markRead(notification)}
        >
          {number && `#${number} `}
          {title}
        </Anchor>
        {!read && <Badge label="New" tone="note" />}
        {retracted && <Badge {...retractedBadge} />}
      </Group>
      <Text c="dimmed" size="xs" lineClamp={2} maw={520}>
        {excerpt}
      </Text>
    </>
  );
}
