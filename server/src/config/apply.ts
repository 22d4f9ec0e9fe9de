import { recordAudit } from '../access/audit.ts';
import { refuseSharedName } from '../audience/destinations/manage.ts';
import type { Declaration } from '../generated/prisma/client.ts';
import { allowLong, takeLock } from '../platform/database.ts';
import { InputError } from '../platform/input.ts';
import { inTransaction, type Services } from '../platform/services.ts';
import { MINUTE_MS } from '../platform/time.ts';
import { applyProject, type Declare, withdraw } from './apply-project.ts';
import { type Config, mistakesIn } from './load.ts';
import { fileAuthor } from './series.ts';

const TIMEOUT_MS = 10 * MINUTE_MS;

/** Makes the database say what the file says: all of it or none, and one process at a time. */
export async function applyConfig(outer: Services, { file, projects }: Config): Promise<void> {
  await outer.db.$transaction(
    async (tx) => {
      await allowLong(tx);
      await takeLock(tx, 'configuration file');
      // The ordinary functions do the work. Without the declarations, they find nothing read-only.
      const services = inTransaction(outer, tx);
      const before = new Map((await tx.declaration.findMany()).map((row) => [row.path, row]));
      await tx.declaration.deleteMany();

      const destinations = await tx.destination.findMany({ select: { id: true, name: true } });
      const oldNames = new Map(destinations.map(({ id, name }) => [id, name]));
      const placed = (path: string, error: unknown): unknown =>
        error instanceof InputError ? mistakesIn(file, [`${path}: ${error.message}`]) : error;

      const after: Declaration[] = [];
      const declare: Declare = async (kind, { path }, content, write) => {
        const digest = outer.vault.hash('declaration', JSON.stringify(content));
        const last = before.get(path);
        try {
          const isUnchanged = last && digest.equals(last.digest);
          const subject = isUnchanged ? last.subject : await write(last?.subject);
          if (!isUnchanged) await auditDeclaration(services, { kind, path }, 'Declare');
          after.push({ path, kind, subject, digest });
          return subject;
        } catch (error) {
          throw placed(path, error);
        }
      };
      for (const project of projects) await applyProject(services, project, declare);

      const kept = new Set(after.map(({ subject }) => subject));
      for (const declaration of before.values()) {
        if (kept.has(declaration.subject)) continue;
        await withdraw(services, declaration);
        await auditDeclaration(services, declaration, 'Withdraw');
      }
      // Only now, since a destination may take the name of one that the file has dropped or renamed.
      for (const { path, subject } of after.filter(({ kind }) => kind === 'destination')) {
        const destination = await tx.destination.findUniqueOrThrow({ where: { id: subject } });
        if (destination.name === oldNames.get(subject)) continue;
        await refuseSharedName(tx, destination).catch((error: unknown) => {
          throw placed(`${path}.name`, error);
        });
      }
      await tx.declaration.createMany({ data: after });
    },
    { timeout: TIMEOUT_MS },
  );
}

/** Names the place in the file, as in `routeDeclare` of `projects.shop.routes.critical`. Its values may be secrets. */
async function auditDeclaration(
  services: Services,
  { kind, path }: Pick<Declaration, 'kind' | 'path'>,
  verb: 'Declare' | 'Withdraw',
): Promise<void> {
  const [, slug] = path.split('.');
  const projects = await services.db.project.findMany({ where: { slug } });
  const changed = projects.map(({ id }) => ({ projectId: id, subject: path }));
  await recordAudit(services, { author: fileAuthor, action: kind + verb, changed });
}
