import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { AccountQuery, SignInMethod } from '../../generated/graphql.ts';
import { ActionButton, report } from '../../ui/action.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Aside, Panel } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';
import { deviceOf } from './device.ts';

const SessionEnd = graphql(`
  mutation SessionEnd($input: SessionEndInput!) {
    sessionEnd(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const SessionsEndOthers = graphql(`
  mutation SessionsEndOthers {
    sessionsEndOthers {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const methods: Record<SignInMethod, string> = {
  PASSWORD: 'With a password',
  SIGN_ON: 'With single sign-on',
  COMMAND: "With the operator's link",
};

export function Sessions({ sessions }: Pick<AccountQuery['account'], 'sessions'>): ReactNode {
  return (
    <Panel
      title="Sessions"
      description="The browsers in which you are signed in."
      actions={
        sessions.length > 1 && (
          <ActionButton variant="default" run={() => mutate(SessionsEndOthers)}>
            End all others
          </ActionButton>
        )
      }
    >
      <DataTable
        label="Sessions"
        rows={sessions}
        columns={{
          Browser: (session) => (
            <>
              <strong>{deviceOf(session)}</strong>{' '}
              {session.current && <Badge label="This one" tone="quiet" />}
              <Aside>{session.ip}</Aside>
            </>
          ),
          'Signed in': ({ startedAt, method }) => (
            <>
              <Time at={startedAt} />
              <Aside>{methods[method]}</Aside>
            </>
          ),
        }}
        menu={{
          name: deviceOf,
          actions: ({ id, current }) => [
            !current && { label: 'End session', run: () => void report(mutate(SessionEnd, { session: id })) },
          ],
        }}
        empty={null}
      />
    </Panel>
  );
}
