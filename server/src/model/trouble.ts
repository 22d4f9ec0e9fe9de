import type { Services } from '../platform/services.ts';
import { DAY_MS } from '../platform/time.ts';

/** Null says that the model has answered. It goes through the pool, so that it outlasts a refused mutation. */
export async function noteTrouble(
  { pool, clock, log }: Services,
  projectId: string,
  cause: string | null,
): Promise<void> {
  if (cause === null)
    return void (await pool.query('DELETE FROM "ModelTrouble" WHERE "projectId" = $1', [projectId]));
  log.warn({ projectId, cause }, 'model_failed');
  await pool.query(
    `INSERT INTO "ModelTrouble" ("projectId", cause, at) SELECT id, $2, $3 FROM "Project" WHERE id = $1
     ON CONFLICT ("projectId") DO UPDATE SET cause = excluded.cause, at = excluded.at`,
    [projectId, cause, clock.now()],
  );
}

/** A warning, if the model's last answer to the project failed within the past day. */
export async function modelTrouble(
  { db, clock, settings }: Services,
  projectId: string,
): Promise<string | null> {
  if (!settings.model) return null;
  const at = { gt: new Date(clock.now().getTime() - DAY_MS) };
  const trouble = await db.modelTrouble.findFirst({ where: { projectId, at, project: { useModel: true } } });
  return trouble && `The model is failing, so messages go without its summaries. ${trouble.cause}`;
}
