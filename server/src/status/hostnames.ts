import { domainToASCII } from 'node:url';
import { z } from 'zod';
import type { Project } from '../generated/prisma/client.ts';
import { refuseIfDeclared } from '../platform/declared.ts';
import { inputError, line, parseInput } from '../platform/input.ts';
import { oncePer } from '../platform/once-per.ts';
import type { Services } from '../platform/services.ts';
import { changeProject } from './change.ts';

export const hostnameChange = z.object({
  hostname: line(253)
    .refine(
      (given) =>
        !given || (!/[/:?#\\]/.test(given) && /^([a-z0-9-]{1,63}\.)+[a-z][a-z0-9-]*$/.test(canonical(given))),
      'Use a name such as status.example.com, without https:// or a path.',
    )
    .transform(canonical)
    .nullish(),
});

function canonical(hostname: string): string {
  return domainToASCII(hostname).replace(/\.$/, '');
}

const ownHostnames = oncePer(({ settings }: Services) =>
  [settings.publicUrl, settings.hooksUrl].map((url) => canonical(new URL(url).hostname)),
);

/** What the configuration file's declaration of a project's host name is about. */
export function hostnameSubject(projectId: string): string {
  return `${projectId} hostname`;
}

/** Moves the project's page and public links to a host name, or with none back to Belfry's own. */
export async function setHostname(services: Services, project: Project, input: unknown): Promise<Project> {
  const { hostname: name } = parseInput(hostnameChange, input);
  if (name && ownHostnames(services).includes(name)) {
    throw inputError('TAKEN', ['hostname'], 'Belfry itself is reached by this name.');
  }
  return changeProject(services, project.id, async ({ tx, project: { linkHostname } }) => {
    await refuseIfDeclared(tx, hostnameSubject(project.id));
    if (linkHostname) {
      const data = { name: linkHostname, projectId: project.id };
      await tx.formerHostname.createMany({ data, skipDuplicates: true });
    }
    await tx.hostname.deleteMany({ where: { projectId: project.id } });
    if (name) {
      const { count } = await tx.hostname.createMany({
        data: { name, projectId: project.id },
        skipDuplicates: true,
      });
      if (count === 0) throw inputError('TAKEN', ['hostname'], 'Another project has this host name.');
      await tx.formerHostname.deleteMany({ where: { name } });
    }
    return tx.project.update({ where: { id: project.id }, data: { linkHostname: name || null } });
  });
}

/** A request's host as a project would have it, or null if it can be no project's. */
export function asProjectHostname(services: Services, host: string): string | null {
  const name = canonical(host);
  return /\.[a-z][^.]*$/.test(name) && !ownHostnames(services).includes(name) ? name : null;
}
