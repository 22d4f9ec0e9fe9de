import { publish } from '../events/publish.ts';
import type { ProjectView } from '../events/views.ts';
import type { Prisma, TemplateFault } from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';
import { DAY_MS } from '../platform/time.ts';
import { consoleUrl } from '../platform/urls.ts';

/** Saving a template ends its fault at once. Nothing says when a file of the template folder has been mended. */
const FORGOTTEN_AFTER_MS = 7 * DAY_MS;

export type Fault = Pick<TemplateFault, 'eventType' | 'medium' | 'language' | 'cause'>;

/** Notes that a template failed at sending. The admins are told once, however many messages and workers meet it. */
export async function reportFault(services: Services, project: ProjectView, fault: Fault): Promise<void> {
  const { db, settings, clock } = services;
  const { cause, ...template } = fault;
  const key = { projectId: project.id, ...template };
  const failedAt = clock.now();

  await db.$transaction(async (tx) => {
    await tx.templateFault.deleteMany({ where: { ...key, NOT: recent(services) } });
    const { count } = await tx.templateFault.createMany({
      data: { ...key, cause, failedAt },
      skipDuplicates: true,
    });
    if (count === 0)
      return void (await tx.templateFault.updateMany({ where: key, data: { cause, failedAt } }));

    const url = consoleUrl(settings, project, `/templates/${fault.eventType}`);
    const teamView = { project, data: { title: fault.eventType, cause, url, isTemplate: true } };
    await publish(tx, { type: 'delivery.trouble', teamView, publicView: null, createdAt: failedAt });
  });
}

export async function templateWarnings(
  services: Services,
  projectId: string,
): Promise<{ code: string; message: string }[]> {
  const faults = await services.db.templateFault.findMany({
    where: { projectId, ...recent(services) },
    distinct: 'cause',
    orderBy: { cause: 'asc' },
  });
  return faults.map(({ cause }) => ({
    code: 'TEMPLATE_FAILING',
    message: `A message went out in the default wording. ${cause}`,
  }));
}

function recent({ clock }: Services): Prisma.TemplateFaultWhereInput {
  return { failedAt: { gt: new Date(clock.now().getTime() - FORGOTTEN_AFTER_MS) } };
}
