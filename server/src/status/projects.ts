import { IANAZone } from 'luxon';
import { z } from 'zod';
import { type Actor, mayCreateProjects } from '../access/actor.ts';
import { Notation, type Project } from '../generated/prisma/client.ts';
import { refuseIfDeclared } from '../platform/declared.ts';
import { ifGiven, inputError, line, name, parseInput, required, wholeNumber } from '../platform/input.ts';
import { slug } from '../platform/names.ts';
import type { Services } from '../platform/services.ts';
import { changeProject } from './change.ts';

/** The console's own pages, which live beside the projects' under /admin. */
const reservedSlugs = [
  'account',
  'assets',
  'explorer',
  'invitation',
  'new',
  'reset-password',
  'setup',
  'sign-in',
];

const pageUrl = z
  .url({ protocol: /^https?$/, normalize: true, error: 'Use a URL that begins with https:// or http://.' })
  .max(2000, 'Use at most 2,000 characters.');

const minutes = z.int().min(0, 'Use 0 or more.').max(60, 'Use at most 60.');

export const projectSettings = z.object({
  statusPageUrl: line(2000)
    .transform((url) => url || null)
    .pipe(pageUrl.nullable())
    .nullish(),
  language: ifGiven(
    line(35).regex(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/, 'Use a tag such as "en" or "pt-BR".'),
  ),
  timeZone: ifGiven(
    required(line(100)).refine(
      (zone) => IANAZone.isValidZone(zone),
      'Use a time zone such as "Europe/Berlin".',
    ),
  ),
  notation: ifGiven(z.enum(Notation)),
  holdMinutes: ifGiven(minutes),
  flapMinutes: ifGiven(minutes),
  useModel: ifGiven(z.boolean()),
  sendDelaySeconds: ifGiven(z.int().min(0, 'Use 0 or more.').max(120, 'Use at most 120.')),
  reminderMinutes: ifGiven(wholeNumber(0, 1440)),
});

export const newProject = projectSettings.extend({
  slug: slug.refine((given) => !reservedSlugs.includes(given), 'This slug is reserved.'),
  name,
});

const projectChanges = projectSettings.extend({ name: ifGiven(name) });

/** A member who creates a project becomes its admin. */
export async function createProject({ db, clock }: Services, actor: Actor, input: unknown): Promise<Project> {
  if (!mayCreateProjects(actor)) {
    throw inputError('NOT_ALLOWED', null, 'Only a member who is an admin of a project can create another.');
  }
  const data = { ...parseInput(newProject, input), createdAt: clock.now() };

  return db.$transaction(async (tx) => {
    const [project] = await tx.project.createManyAndReturn({ data, skipDuplicates: true });
    if (!project) throw inputError('TAKEN', ['slug'], 'Another project has this slug.');
    if (actor.member) {
      await tx.membership.create({
        data: { projectId: project.id, memberId: actor.member.id, role: 'ADMIN' },
      });
      // For the rest of this request, whose roles were read as it began.
      actor.roles.set(project.id, 'ADMIN');
    }
    return project;
  });
}

export async function updateProject(services: Services, { id }: Project, input: unknown): Promise<Project> {
  const data = parseInput(projectChanges, input);
  return changeProject(services, id, async ({ tx }) => {
    await refuseIfDeclared(tx, id);
    return tx.project.update({ where: { id }, data });
  });
}

export function projectsOf({ db }: Services, actor: Actor): Promise<Project[]> {
  return db.project.findMany({
    where: actor.everywhere ? { deletedAt: null } : { id: { in: [...actor.roles.keys()] } },
    orderBy: [{ name: 'asc' }, { slug: 'asc' }],
  });
}
