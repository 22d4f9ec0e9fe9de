import type { Visitor } from '../../audience/subscribers/visible.ts';
import type { Project } from '../../generated/prisma/client.ts';
import type { Pass } from '../../page/access/pass.ts';
import { viewsOf } from '../../page/access/views.ts';
import { editionsOf, type Front } from '../../page/editions/editions.ts';
import { isDatabaseAway } from '../../platform/database-away.ts';
import { inputError } from '../../platform/input.ts';
import { slug } from '../../platform/names.ts';
import type { PublicContext } from './context.ts';

export interface Entry {
  project: Project;
  pass: Pass;
  visitor: Visitor;
}

/** The way from a slug to a project. To someone without a pass, a private one does not exist. */
export async function enterProject(context: PublicContext, input: { project: string }): Promise<Entry> {
  const project = await findProject(context, input.project);
  const pass = project && (await context.passFor(project, 'act'));
  if (!pass) throw noSuchProject();
  return { project, pass, visitor: { ip: context.ip, viewer: pass.address } };
}

/** It asks for no pass, so it is only for what tells nothing of the project, such as unsubscribing. */
export async function projectWithoutPass(
  context: PublicContext,
  input: { project: string },
): Promise<Project> {
  const project = await findProject(context, input.project);
  if (!project) throw noSuchProject();
  return project;
}

/** The status as the caller may see it. A public page needs no database, and stays up for a viewer without one. */
export async function frontFor(context: PublicContext, given: string): Promise<Front | null> {
  const { services, mayBeViewer, onPage } = context;
  const editions = editionsOf(services);
  const front = await editions.front(given);
  if (front && !mayBeViewer) {
    onPage?.(front);
    return front;
  }
  if (!front && !(await editions.find(given))) return null;
  try {
    const project = await findProject(context, given);
    const pass = project && (await context.passFor(project, 'read'));
    return pass && (await viewsOf(services).front(project, pass.groupIds));
  } catch (error) {
    if (front && isDatabaseAway(error)) return front;
    throw error;
  }
}

function noSuchProject(): Error {
  return inputError('NOT_FOUND', ['project'], 'There is no such project.');
}

async function findProject({ services }: PublicContext, given: string): Promise<Project | null> {
  return slug.safeParse(given).success ? services.db.project.findUnique({ where: { slug: given } }) : null;
}
