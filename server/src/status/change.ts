import type { Actor } from '../access/actor.ts';
import { type Author, authorOf, systemAuthor } from '../access/author.ts';
import type { Component, Project } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import type { Services } from '../platform/services.ts';
import type { Settings } from '../platform/settings.ts';
import { inTurn } from '../platform/turns.ts';

/** One change to a project's components or incidents, under way. */
export interface Change {
  tx: Transaction;
  project: Project;
  now: Date;
  settings: Settings;
  /** The member or key behind it. Null for a timer, a monitor or an alert. */
  actor: Actor | null;
  /** Whom the record names for it. Store it with what the change writes: `madeBy: change.author`. */
  author: Author;
  /** All the project's components, if the change has read them already and alters none of this. */
  components?: Pick<Component, 'id' | 'key' | 'archivedAt'>[];
}

/**
 * Runs a project's changes one at a time, since incidents share components, numbers and idempotency keys.
 * The lock is too weak to hold up rows that merely refer to the project, so planning and sending go on.
 * Those who wait are served in rotation by `caller`, so that a storm of alerts holds up no person and no timer.
 */
export function changeProject<Result>(
  services: Services,
  projectId: string,
  work: (change: Change) => Promise<Result>,
  actor: Actor | null = null,
  caller = actor?.member?.id ?? actor?.account?.id,
): Promise<Result> {
  const { db, clock, settings } = services;
  async function underLock(tx: Transaction): Promise<Result> {
    const [project] = await tx.$queryRaw<Project[]>`
      SELECT * FROM "Project" WHERE id = ${projectId}::uuid FOR NO KEY UPDATE`;
    if (!project) throw new Error(`Project ${projectId} does not exist.`);
    return work({
      tx,
      project,
      now: clock.now(),
      settings,
      actor,
      author: actor ? authorOf(actor) : systemAuthor,
    });
  }
  return inTurn(services, { name: `project ${projectId}`, caller }, () => db.$transaction(underLock));
}
