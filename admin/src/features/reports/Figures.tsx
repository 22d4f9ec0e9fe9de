import { IconChartBar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { ReportFiguresFragment } from '../../generated/graphql.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Aside, Facts, Panel } from '../../ui/Page.tsx';
import { Empty } from '../../ui/states.tsx';
import { againstTarget, formatPeriod, formatSeconds } from './terms.ts';

type Line = NonNullable<ReportFiguresFragment['groups']>[number];

export function Figures({ figures }: { figures: ReportFiguresFragment }): ReactNode {
  const { timeZone, components, incidentCount, meanSecondsToResolve, counting, overall, groups } = figures;
  const totals = [
    ...(overall && components.length > 1 ? [{ ...overall, id: 'all', name: 'All components' }] : []),
    ...(groups ?? []),
  ];
  const name = (line: Line): ReactNode => <strong>{line.name}</strong>;
  const down = ({ downSeconds }: Line): string => (downSeconds > 0 ? formatSeconds(downSeconds) : 'Never');
  const uptime = ({ uptime, covered }: Line): ReactNode => (
    <>
      {uptime}%{covered && <Aside>Only {formatPeriod({ ...covered, timeZone })}</Aside>}
    </>
  );
  return (
    <>
      <DataTable
        label="Uptime"
        rows={components}
        columns={{
          Component: name,
          Uptime: uptime,
          Target: ({ uptime, target }) =>
            target === null ? 'None' : <Badge {...againstTarget(uptime, target)} />,
          Down: down,
          Incidents: (component) => component.incidentCount,
        }}
        empty={<Empty icon={IconChartBar} title="No component existed in this period" />}
      />
      {totals.length > 0 && (
        <DataTable
          label="Together"
          rows={totals}
          columns={{ Together: name, Uptime: uptime, Down: down }}
          empty={null}
        />
      )}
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
