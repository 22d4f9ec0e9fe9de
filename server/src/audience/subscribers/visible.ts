import { type GroupIds, type Notice, readSight, seesComponent, seesNotice } from '../../events/visibility.ts';
import type { Project } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { inputError } from '../../platform/input.ts';
import { groupsOfAddress, type Standing, standingAt, standingsOf } from '../customers/standing.ts';

/** What someone may know of, and so may follow. */
export interface Visible {
  /** Takes the id of a component, or of a group of components. */
  has(id: string): boolean;
  hasNotice(notice: Notice): boolean;
}

/** Whoever fills in a public form. */
export interface Visitor {
  ip: string | null;
  /** The e-mail address that they are signed in to the page with. */
  viewer: string | null;
}

/** A browser or number has no address of its own, so on a private page it needs a viewer's. */
export async function requireAccess(db: Transaction, project: Project, viewer: string | null): Promise<void> {
  if (project.access === 'PUBLIC' || (await standingAt(db, project, viewer)).hasAccess) return;
  throw inputError('NOT_ALLOWED', ['viewer'], 'This page is private. Sign in to it first.');
}

const nothing: Visible = { has: () => false, hasNotice: () => false };

async function visibleTo(db: Transaction, projectId: string, groupIds: GroupIds): Promise<Visible> {
  const sight = await readSight(db, projectId, groupIds);
  const groups = await db.componentGroup.findMany({
    where: { projectId },
    select: { id: true, components: { where: { archivedAt: null }, select: { id: true } } },
  });
  const hiddenGroups = new Set(
    groups
      .filter(({ components }) => !seesNotice(sight, { onlyFor: [], scope: components.map(({ id }) => id) }))
      .map(({ id }) => id),
  );
  return {
    has: (id) => seesComponent(sight, id) && !hiddenGroups.has(id),
    hasNotice: (notice) => seesNotice(sight, notice),
  };
}

/**
 * For a sign-up form, whose page has let the visitor in. It goes by the address that they are signed in with, never by
 * one that they typed, or the form would tell strangers who is in which group.
 */
export async function visibleToVisitor(
  db: Transaction,
  project: Project,
  viewer: string | null,
): Promise<Visible> {
  return visibleTo(db, project.id, viewer ? await groupsOfAddress(db, project.id, viewer) : []);
}

/** For a page behind a mailed link, which still opens when its reader has lost access. */
export async function visibleToAddress(db: Transaction, project: Project, address: string): Promise<Visible> {
  return visibleWith(db, project, await standingAt(db, project, address));
}

export async function visibleToSubscriber(
  db: Transaction,
  { id, project }: { id: number; project: Project },
): Promise<Visible> {
  return visibleWith(db, project, (await standingsOf(db, project, [id])).get(id));
}

async function visibleWith(db: Transaction, { id }: Project, standing?: Standing): Promise<Visible> {
  return standing?.hasAccess ? visibleTo(db, id, standing.groupIds) : nothing;
}
