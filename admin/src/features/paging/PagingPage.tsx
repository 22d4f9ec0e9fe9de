import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import type { MyPagingQuery as Answer, TestOutcomeFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { ActionButton, report } from '../../ui/action.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Aside, Page, Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { TestResult } from '../../ui/TestResult.tsx';
import { MyPagingQuery, PagingDeviceRemove, PagingDeviceTest } from './operations.ts';
import { PhoneForm } from './PhoneForm.tsx';
import { addThisBrowser, canPush, thisDeviceId } from './this-browser.ts';

type Paging = NonNullable<Answer['project']>['myPaging'];

export default function PagingPage(): ReactNode {
  return (
    <Page
      title="Being paged"
      description="Where your own pages from this project go. Each is mailed to you as well."
    >
      <Loaded result={useProjectQuery(MyPagingQuery)}>
        {({ myPaging: paging }) => (
          <>
            <Notice tone="note">
              {paging.destinations.length > 0
                ? `You are paged through: ${paging.destinations.join(', ')}.`
                : 'Nothing pages you yet. An admin can put you on a destination of the kind Members.'}
            </Notice>
            {paging.devices.length > 0 && <Devices {...paging} />}
            <Panel
              title="This browser"
              description="It shows your pages as notifications, also while the console is closed."
            >
              <ThisBrowser {...paging} />
            </Panel>
            <Panel
              title="Phone"
              description="It gets your pages as text messages. A new number replaces the one that you have."
            >
              {paging.hasSms ? (
                <PhoneForm />
              ) : (
                <Aside>An admin must first set up SMS for this project.</Aside>
              )}
            </Panel>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Devices({ devices }: Paging): ReactNode {
  const { slug: project } = useProject();
  const [result, setResult] = useState<TestOutcomeFragment>();
  return (
    <>
      <DataTable
        label="Your devices"
        rows={devices}
        columns={{
          Device: ({ name, channel }) => (
            <>
              <strong>{name}</strong>
              <Aside>{channel === 'sms' ? 'Text messages' : 'Notifications'}</Aside>
            </>
          ),
          Test: ({ id, problem }) =>
            problem ? (
              <>
                <Badge label="Not paged" tone="caution" />
                <Aside>{problem}</Aside>
              </>
            ) : (
              <ActionButton
                size="xs"
                variant="default"
                run={async () => setResult(await mutate(PagingDeviceTest, { project, device: id }))}
              >
                Send test
              </ActionButton>
            ),
        }}
        menu={{
          name: ({ name }) => name,
          actions: ({ id }) => [
            {
              label: 'Remove',
              danger: true,
              run: () => void report(mutate(PagingDeviceRemove, { project, device: id })),
            },
          ],
        }}
        empty={null}
      />
      {result && <TestResult result={result} />}
    </>
  );
}

function ThisBrowser({ pushKey, devices }: Paging): ReactNode {
  const { slug, can, path } = useProject();
  const [{ id, isBlocked }, setState] = useState({ id: thisDeviceId(slug), isBlocked: false });
  if (!pushKey && can('ADMIN'))
    return (
      <Group>
        <Button component={Link} to={path('push?membersOnly')} variant="default">
          Set up web push for members
        </Button>
      </Group>
    );
  if (!pushKey) return <Aside>An admin must first set up web push for this project.</Aside>;
  if (!canPush)
    return (
      <Aside>
        This browser cannot show notifications from here. It needs https and support for web push.
      </Aside>
    );
  if (devices.some((device) => device.id === id && !device.problem))
    return <Notice tone="good">This browser takes your pages.</Notice>;

  const add = async (): Promise<void> => {
    const isAllowed = await addThisBrowser(slug, pushKey);
    setState({ id: thisDeviceId(slug), isBlocked: !isAllowed });
  };
  return (
    <>
      <Group>
        <ActionButton run={add}>Page me in this browser</ActionButton>
      </Group>
      {isBlocked && (
        <Notice tone="caution">
          Allow notifications for this site in the browser’s settings, and try again.
        </Notice>
      )}
    </>
  );
}
