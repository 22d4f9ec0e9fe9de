import { IconChartBar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { ReportFiguresFragment } from '../../generated/graphql.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Facts, Panel } from '../../ui/Page.tsx';
import { Empty } from '../../ui/states.tsx';
import { againstTarget, formatPeriod, formatSeconds } from './terms.ts';

export function Figures({ figures }: { figures: ReportFiguresFragment }): ReactNode {
  const { timeZone, components, incidentCount, meanSecondsToResolve, counting } = figures;
  return (
    <>
      <DataTable
        label="Uptime"
        rows={components}
        columns={{
          Component: ({ name }) => <strong>{name}</strong>,
          Uptime: ({ uptime }) => `${uptime}%`,
          Target: ({ uptime, target }) =>
            target === null ? 'None' : <Badge {...againstTarget(uptime, target)} />,
          Down: ({ downSeconds }) => (downSeconds > 0 ? formatSeconds(downSeconds) : 'Never'),
          Incidents: (component) => component.incidentCount,
        }}
        empty={<Empty icon={IconChartBar} title="No component existed in this period" />}
      />
      <Panel title="Summary">
        <Facts
          facts={{
            Period: `${formatPeriod(figures)}, ${timeZone}`,
            'Public incidents': incidentCount,
            'Mean time to resolve':
              meanSecondsToResolve === null ? 'None was resolved' : formatSeconds(meanSecondsToResolve),
            'How this is counted': counting,
          }}
        />
      </Panel>
    </>
  );
}
