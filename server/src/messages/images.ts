import { uploadPath, uploadsAsWords, uploadsIn, withUploadUrls } from '../brand/upload-paths.ts';
import type { EventView } from '../events/views.ts';
import type { Project } from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';
import { hostedPageUrl } from '../platform/urls.ts';

export type Side = 'teamView' | 'publicView';

/** An upload as a message shows it. */
export interface LinkedImage {
  url: string;
  width: number;
  height: number;
}

/**
 * Gives the uploads in a view's texts whole URLs. Public text gets the page's, which answer while it is public.
 * Any other gets signed ones, since a mail program is not signed in.
 */
export async function withImageUrls(
  services: Services,
  view: EventView,
  { isPublic }: { isPublic: boolean },
): Promise<{ view: EventView; images: LinkedImage[] }> {
  const json = JSON.stringify(view);
  const names = uploadsIn([json]);
  if (names.length === 0) return { view, images: [] };

  const { uploads, ...project } = await services.db.project.findUniqueOrThrow({
    where: { id: view.project.id },
    include: {
      uploads: { where: { name: { in: names } }, select: { name: true, width: true, height: true } },
    },
  });
  const urlOf = (name: string): string =>
    isPublic ? pageImageUrl(services, project, name) : signedUrl(services, project.id, name);
  return {
    view: JSON.parse(withUploadUrls(json, urlOf)) as EventView,
    images: uploads.map(({ name, ...size }) => ({ url: urlOf(name), ...size })),
  };
}

/** For an image that all who open the page see. */
export function pageImageUrl(
  services: Services,
  project: Pick<Project, 'id' | 'slug' | 'linkHostname' | 'access'>,
  name: string,
): string {
  if (project.access === 'PRIVATE') return signedUrl(services, project.id, name);
  return `${hostedPageUrl(services.settings, project)}/${uploadPath(name)}`;
}

function signedUrl({ settings, vault }: Services, projectId: string, name: string): string {
  return `${settings.hooksUrl}/hooks/team/${vault.sign(`upload ${name}`, projectId)}/${uploadPath(name)}`;
}

/** The project whose message held this upload. Null unless we signed the token for it. */
export function projectOfImageToken({ vault }: Services, name: string, token: string): string | null {
  return vault.verify(`upload ${name}`, token);
}

/** For a medium with no room for their URLs, whose one link leads to the page that shows them. */
export function withImagesAsWords(view: EventView, unnamed: string): EventView {
  return JSON.parse(JSON.stringify(view), (_key, value: unknown) =>
    typeof value === 'string' ? uploadsAsWords(value, unnamed) : value,
  ) as EventView;
}
