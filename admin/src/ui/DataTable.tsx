import { ActionIcon, Button, Group, Menu, Paper, VisuallyHidden } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useEditDialogs } from './Dialog.tsx';
import type { PageInfo, Paging } from './paging.ts';
import classes from './table.module.css';

/** It runs something, or opens the dialog that edits its row. */
export type RowAction = { label: string; danger?: boolean } & (
  { run: () => void; edit?: never } | { run?: never; edit: ReactNode }
);

interface Props<Row> {
  label: string;
  /** A whole list, or one page of it. */
  rows: Row[] | { nodes: Row[]; pageInfo: PageInfo };
  paging?: Paging;
  /** Each column's header and cell. The first names the row. */
  columns: Record<string, (row: Row) => ReactNode>;
  menu?: { name: (row: Row) => string; actions: (row: Row) => (RowAction | false)[] } | false;
  empty: ReactNode;
}

/** The console's one table. On a phone each row becomes a small card. */
export function DataTable<Row extends { id: string }>(props: Props<Row>): ReactNode {
  const { label, rows, paging, columns, menu, empty } = props;
  const { nodes, pageInfo } = Array.isArray(rows) ? { nodes: rows, pageInfo: null } : rows;
  return (
    <Paper className={classes.frame}>
      {nodes.length === 0 ? (
        empty
      ) : (
        <table className={classes.table} aria-label={label}>
          <thead>
            <tr>
              {Object.keys(columns).map((header) => (
                <th key={header}>{header}</th>
              ))}
              {menu && (
                <th>
                  <VisuallyHidden>Actions</VisuallyHidden>
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {nodes.map((row) => (
              <tr key={row.id}>
                {Object.entries(columns).map(([header, cell]) => (
                  <td key={header} data-header={header}>
                    <div>{cell(row)}</div>
                  </td>
                ))}
                {menu && (
                  <td className={classes.menu}>
                    <RowMenu name={menu.name(row)} actions={menu.actions(row).filter((action) => !!action)} />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {paging && pageInfo && <Pager paging={paging} pageInfo={pageInfo} />}
    </Paper>
  );
}

function RowMenu({ name, actions }: { name: string; actions: RowAction[] }): ReactNode {
  const open = useEditDialogs(Object.fromEntries(actions.map(({ label, edit }) => [label, edit])));
  if (actions.length === 0) return null;
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" size="lg" aria-label={`Actions for ${name}`}>
          <IconDots size={18} aria-hidden />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {actions.map(({ label, run = () => open(label), danger }) => (
          <Menu.Item key={label} onClick={run} c={danger ? 'var(--mantine-color-error)' : undefined}>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

function Pager({ paging, pageInfo }: { paging: Paging; pageInfo: PageInfo }): ReactNode {
  if (!paging.after && !pageInfo.hasNextPage) return null;
  return (
    <Group justify="flex-end" gap="xs" className={classes.pager}>
      <Button variant="default" size="xs" disabled={!paging.after} onClick={paging.previous}>
        Previous
      </Button>
      <Button
        variant="default"
        size="xs"
        disabled={!pageInfo.hasNextPage}
        onClick={() => paging.next(pageInfo)}
      >
        Next
      </Button>
    </Group>
  );
}
