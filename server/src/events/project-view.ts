import type { Project } from '../generated/prisma/client.ts';
import type { Settings } from '../platform/settings.ts';
import { statusPageUrl } from '../platform/urls.ts';
import type { ProjectView } from './views.ts';

export function projectView(settings: Settings, project: Project): ProjectView {
  return { id: project.id, slug: project.slug, name: project.name, url: statusPageUrl(settings, project) };
}
