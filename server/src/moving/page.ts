// What concerns the page as a whole: its id, the order of its components, and their statuses outside any incident.
import type { ComponentStatus } from '../generated/prisma/client.ts';
import { digestOf } from '../platform/digest.ts';
import { settleStatus } from '../status/component-status.ts';
import { reorder } from '../status/layout.ts';
import type { OpenThread } from './history.ts';
import type { Run } from './run.ts';
import { ImportError } from './statuspage/client.ts';
import type { ComponentRecord, PageRecord } from './statuspage/records.ts';

type Seen = { order?: string; statuses: Record<string, ComponentStatus> };

/** Ties the project to the page, if the page may come into it. */
export async function claimPage(run: Run, page: PageRecord): Promise<void> {
  const { projectId } = run;
  await run.change(async ({ tx }) => {
    const claimed = await tx.alias.findFirst({ where: { projectId, kind: 'PAGE' } });
    if (claimed && claimed.alias !== page.id)
      throw new ImportError(
        `This project holds the page ${claimed.alias}. Import each page into a project of its own.`,
      );
    const { access } = await tx.project.findUniqueOrThrow({ where: { id: projectId } });
    if (
      (page.viewers_must_be_team_members || page.ip_restrictions) &&
      access === 'PUBLIC' &&
      !run.order.publish
    )
      throw new ImportError(
        "Only some people may see this page on Statuspage. Make this project's page private first, or agree to publish it.",
      );
    const seen: Seen = { statuses: {} };
    if (!claimed && !run.isDryRun)
      await tx.alias.create({ data: { projectId, kind: 'PAGE', alias: page.id, ownId: projectId, seen } });
  });
}

/** Follows the order and the statuses wherever they have changed on Statuspage since the last run. */
export async function settlePage(run: Run, layout: ComponentRecord[], open: OpenThread[]): Promise<void> {
  if (run.isDryRun) return;
  const { services, projectId, layoutIds } = run;
  const where = { projectId, kind: 'PAGE' } as const;
  const before = (await services.db.alias.findFirstOrThrow({ where })).seen as Seen;
  const explained = new Set(open.flatMap(({ troubled }) => troubled));
  const ids = layout.flatMap(({ id }) => layoutIds.get(id) ?? []);
  const seen: Seen = { order: digestOf(ids), statuses: {} };
  for (const { id: alias, group, status } of layout) {
    const id = layoutIds.get(alias);
    if (id && !group && status !== 'OPERATIONAL' && !explained.has(id)) seen.statuses[id] = status;
  }

  if (seen.order !== before.order) await followOrder(run, ids);
  await run.change(async (change) => {
    const changed = Object.keys({ ...before.statuses, ...seen.statuses });
    for (const id of changed)
      await change.tx.component.updateMany({
        where: { id, archivedAt: null, ownStatus: before.statuses[id] ?? 'OPERATIONAL' },
        data: { ownStatus: seen.statuses[id] ?? 'OPERATIONAL' },
      });
    await settleStatus(change, changed);
    await change.tx.alias.updateMany({ where, data: { seen } });
  });
}

async function followOrder({ services, projectId }: Run, ids: string[]): Promise<void> {
  const { db } = services;
  const rows = [
    ...(await db.componentGroup.findMany({ where: { projectId } })),
    ...(await db.component.findMany({ where: { projectId, archivedAt: null } })),
  ];
  const keys = new Map(rows.map(({ id, key }) => [id, key]));
  const project = await db.project.findUniqueOrThrow({ where: { id: projectId } });
  await reorder(services, project, { keys: ids.flatMap((id) => keys.get(id) ?? []) });
}
