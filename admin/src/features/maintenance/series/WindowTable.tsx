import { IconRepeat } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { SeriesDetailsFragment, SeriesWindowRowFragment } from '../../../generated/graphql.ts';
import { useProject } from '../../../shell/session.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { DataTable, type RowAction } from '../../../ui/DataTable.tsx';
import { openDialog } from '../../../ui/Dialog.tsx';
import { Aside } from '../../../ui/Page.tsx';
import { PageLink } from '../../../ui/PageLink.tsx';
import { Empty } from '../../../ui/states.tsx';
import { formatWindow } from '../local-time.ts';
import { MoveDialog, SkipDialog, UnskipDialog } from './dialogs.tsx';
import { formatDay, windowStates } from './terms.ts';

interface Props {
  series: SeriesDetailsFragment;
  windows: SeriesWindowRowFragment[];
}

export function WindowTable({ series, windows }: Props): ReactNode {
  const { timeZone } = series.recurrence;
  const mayChange = useProject().can('RESPONDER') && !series.endedAt;

  function actions(window: SeriesWindowRowFragment): RowAction[] {
    const props = { series: series.id, window, timeZone };
    if (window.state === 'RETRACTED') return [];
    if (window.state === 'SKIPPED')
      return [{ label: 'Put back', run: () => openDialog(<UnskipDialog {...props} />) }];
    return [
      { label: 'Move', run: () => openDialog(<MoveDialog {...props} />) },
      { label: 'Skip', run: () => openDialog(<SkipDialog {...props} />) },
    ];
  }

  return (
    <DataTable
      label="Next windows"
      rows={windows.map((window) => ({ ...window, id: window.day }))}
      columns={{
        Window: ({ maintenance, moved, day, ...window }) => {
          const times = `${formatDay(window.startsAt, timeZone, 'ccc')} ${formatWindow({ ...window, timeZone })}`;
          return (
            <>
              {maintenance ? <PageLink to={`maintenance/${maintenance.id}`}>{times}</PageLink> : times}
              {moved && <Aside>Moved from {formatDay(day, timeZone)}</Aside>}
            </>
          );
        },
        State: ({ state }) => <Badge {...windowStates[state]} />,
        'To be announced': ({ state, announceAt }) => state === 'PLANNED' && formatDay(announceAt, timeZone),
      }}
      menu={mayChange && { name: ({ day }) => formatDay(day, timeZone), actions }}
      empty={
        <Empty icon={IconRepeat} title="No more windows">
          Its earlier windows are under Maintenance.
        </Empty>
      }
    />
  );
}
