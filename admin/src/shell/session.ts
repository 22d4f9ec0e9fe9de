import { createContext, use } from 'react';
import type { Role, SessionQuery } from '../generated/graphql.ts';

export interface Session {
  me: NonNullable<SessionQuery['me']>;
  projects: ProjectSummary[];
}

export type ProjectSummary = SessionQuery['projects'][number];

export interface CurrentProject extends ProjectSummary {
  /** Whether the viewer has at least this role. It only tidies the screen: the API does the refusing. */
  can: (role?: Role) => boolean;
  /** The router's path for a page of this project. */
  path: (page?: string) => string;
}

export const SessionContext = createContext<Session | null>(null);
export const ProjectContext = createContext<ProjectSummary | null>(null);

const ranks: Record<Role, number> = { VIEWER: 1, RESPONDER: 2, ADMIN: 3 };

export function reaches(role: Role, needed: Role = 'VIEWER'): boolean {
  return ranks[role] >= ranks[needed];
}

export function mayCreateProjects({ me, projects }: Session): boolean {
  return me.owner || projects.some(({ role }) => role === 'ADMIN');
}

export function useSession(): Session {
  return use(SessionContext)!;
}

export function useProject(): CurrentProject {
  const project = use(ProjectContext)!;
  return {
    ...project,
    can: (role) => reaches(project.role, role),
    path: (page) => (page ? `/${project.slug}/${page}` : `/${project.slug}`),
  };
}

/** Loads the console afresh, so that no answer or socket outlives the sign-in that it was made under. */
export function restartAt(path: string): void {
  location.assign(document.baseURI + path.replace(/^\//, ''));
}
