import type { Services } from '../platform/services.ts';
import type { Content } from './content.ts';
import { render, type RenderRequest } from './render.ts';

/** Renders with the project's own template, if it has one. */
export async function renderFor({ db }: Services, request: RenderRequest): Promise<Content> {
  const { type: eventType, medium, language, view } = request;
  const template = await db.messageTemplate.findFirst({
    where: { projectId: view.project.id, eventType, medium, language },
  });
  return render({ ...request, template: template ?? undefined });
}
