import type { Project } from '../generated/prisma/client.ts';
import type { Settings } from './settings.ts';

/** The page that Belfry serves for the project. Its feeds, images and other pages are below it. */
export function hostedPageUrl(settings: Settings, project: Pick<Project, 'slug' | 'ownOrigin'>): string {
  return project.ownOrigin ?? `${settings.hooksUrl}/status/${project.slug}`;
}

export function statusPageUrl(settings: Settings, project: Project): string {
  return project.statusPageUrl ?? hostedPageUrl(settings, project);
}

export function consoleUrl(settings: Settings, project: Pick<Project, 'slug'>, path = ''): string {
  return `${settings.publicUrl}/admin/${project.slug}${path}`;
}

/** Whether links to this URL work only on the machine that Belfry runs on. */
export function isLoopback(url: string): boolean {
  return /^(.+\.)?localhost$|^127(\.\d+){3}$|^\[::1\]$/.test(new URL(url).hostname);
}
