import { Box, Title } from '@mantine/core';
import { IconCpu, IconRoad } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useApiQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { HealthQuery } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { figure } from '../../ui/vocabulary.ts';

const Health = graphql(`
  query Health($slug: String!) {
    workers {
      id
      startedAt
      seenAt
    }
    project(slug: $slug) {
      lanes {
        id
        name
        pending
        dueSince
        pausedAt
        pauseCause
        nextProbeAt
        failoverCause
        failure
        learntPace {
          perSecond
          connections
        }
      }
    }
  }
`);

type Lane = NonNullable<HealthQuery['project']>['lanes'][number];

export default function HealthPage(): ReactNode {
  const result = useApiQuery(Health, { slug: useProject().slug }, { poll: true });
  return (
    <Page
      title="System health"
      description="A lane is a provider or a destination. When one fails, only its own messages wait, and it resumes by itself."
    >
      <Loaded result={result}>
        {({ workers, project }) => (
          <>
            <Title order={2}>Lanes</Title>
            <DataTable
              label="Lanes"
              rows={project?.lanes ?? []}
              columns={{
                Lane: (lane) => <Box miw="9rem">{lane.name}</Box>,
                State: (lane) => <LaneState lane={lane} />,
                'Learnt pace': (lane) => paceOf(lane) || <Aside>No limit met</Aside>,
                Waiting: (lane) => figure(lane.pending),
                'Oldest due': ({ dueSince }) => (dueSince ? <Time at={dueSince} /> : <Aside>None</Aside>),
              }}
              empty={<Empty icon={IconRoad} title="There is nobody to send to yet" />}
            />
            <Title order={2}>Workers</Title>
            <DataTable
              label="Workers"
              rows={workers}
              columns={{
                Worker: (worker) => worker.id,
                Started: (worker) => <Time at={worker.startedAt} />,
                'Last heartbeat': (worker) => <Time at={worker.seenAt} exact />,
              }}
              empty={
                <Empty icon={IconCpu} title="No worker is running">
                  Messages are kept until one starts. Run <code>belfry start --role worker</code>.
                </Empty>
              }
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function LaneState({ lane }: { lane: Lane }): ReactNode {
  const { pauseCause, failure, failoverCause, nextProbeAt, dueSince, pending } = lane;
  if (!pauseCause && !failure && !failoverCause) {
    if (dueSince) return <Badge label="Sending" tone="note" />;
    return pending > 0 ? <Badge label="Waiting to retry" tone="note" /> : <Badge label="Ready" tone="good" />;
  }
  return (
    <>
      {pauseCause || failure ? (
        <Badge label={pauseCause ? 'Paused' : 'Failing'} tone="bad" />
      ) : (
        <Badge label="On the second provider" tone="caution" />
      )}
      {failoverCause && <Aside>First provider: {failoverCause}</Aside>}
      {(pauseCause ?? failure) && <Aside>{pauseCause ?? failure}</Aside>}
      {nextProbeAt && pending > 0 && (
        <Aside>
          {pauseCause ? 'Next try' : 'Next try of the first provider'}: <Time at={nextProbeAt} exact />
        </Aside>
      )}
    </>
  );
}

function paceOf({ learntPace: { perSecond, connections } }: Lane): string {
  const rate =
    perSecond &&
    (perSecond >= 1 ? `${figure(Math.round(perSecond))} a second` : `${Math.ceil(perSecond * 60)} a minute`);
  const width = connections && (connections === 1 ? '1 connection' : `${connections} connections`);
  return [rate, width].filter(Boolean).join(', ');
}
