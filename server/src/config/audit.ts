import { type Author, recordAudit } from '../access/audit.ts';
import type { Declaration } from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';

const author: Author = { actorKind: 'CONFIGURATION_FILE', actorId: null, actorName: 'Configuration file' };

/** Names the place in the file, as in `routeDeclare` of `projects.shop.routes.critical`. Its values may be secrets. */
export async function auditDeclaration(
  services: Services,
  { kind, path }: Pick<Declaration, 'kind' | 'path'>,
  verb: 'Declare' | 'Withdraw',
): Promise<void> {
  const [, slug] = path.split('.');
  const projects = await services.db.project.findMany({ where: { slug } });
  const changed = projects.map(({ id }) => ({ projectId: id, subject: path }));
  await recordAudit(services, { author, action: kind + verb, changed });
}
