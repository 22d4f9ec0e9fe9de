import type { Project } from '../generated/prisma/client.ts';
import type { Settings } from '../platform/settings.ts';
import { consoleUrl } from '../platform/urls.ts';

export function proposalUrl(
  settings: Settings,
  project: Pick<Project, 'slug'>,
  { id }: { id: string },
): string {
  return consoleUrl(settings, project, `/proposals/${id}`);
}
