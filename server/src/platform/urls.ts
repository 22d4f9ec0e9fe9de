import type { Project } from '../generated/prisma/client.ts';
import type { Settings } from './settings.ts';

/** The page that Belfry serves for the project. Its feeds, images and other pages are below it. */
export function hostedPageUrl(settings: Settings, project: Pick<Project, 'slug' | 'linkHostname'>): string {
  const base = linksUrl(settings, project);
  return project.linkHostname ? new URL(base).origin : `${base}/status/${project.slug}`;
}

/** What the project's links to forms and to `/hooks` begin with. Their paths are the same on every host. */
export function linksUrl({ hooksUrl }: Settings, { linkHostname }: Pick<Project, 'linkHostname'>): string {
  if (!linkHostname) return hooksUrl;
  const url = new URL(hooksUrl);
  url.hostname = linkHostname;
  return url.href.replace(/\/$/, '');
}

export function statusPageUrl(settings: Settings, project: Project): string {
  return project.statusPageUrl ?? hostedPageUrl(settings, project);
}

/** Where messages link to for an incident or a maintenance. Of a page elsewhere, only the top is known. */
export function threadPageUrl(settings: Settings, project: Project, id: string): string {
  return project.statusPageUrl ?? `${hostedPageUrl(settings, project)}/incidents/${id}`;
}

/** Always on the hosted page, since a page elsewhere does not have the report. */
export function reportPageUrl(settings: Settings, project: Project, id: string): string {
  return `${hostedPageUrl(settings, project)}/reports/${id}`;
}

export function consoleUrl(settings: Settings, project: Pick<Project, 'slug'>, path = ''): string {
  return `${settings.publicUrl}/admin/${project.slug}${path}`;
}

/** Whether links to this URL work only on the machine that Belfry runs on. */
export function isLoopback(url: string): boolean {
  return /^(.+\.)?localhost$|^127(\.\d+){3}$|^\[::1\]$/.test(new URL(url).hostname);
}

/** The path that Belfry's public routes are served below. Empty at the top of a host. */
export function hooksPath({ hooksUrl }: Settings): string {
  return new URL(hooksUrl).pathname.replace(/\/$/, '');
}
