import { z } from 'zod';
import { type Project, type Route, Severity } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database.ts';
import { inputError, line, parseInput, required } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';

const name = required(line(200));
const destinations = z.array(line(100)).max(200);
const severities = z.array(z.enum(Severity)).max(4).nullish();

export async function createRoute({ db }: Services, project: Project, input: unknown): Promise<Route> {
  const route = parseInput(z.object({ name, destinations, severities }), input);
  return db.route.create({
    data: {
      projectId: project.id,
      name: route.name,
      severities: route.severities ?? [],
      destinations: { connect: await ownDestinations(db, project.id, route.destinations) },
    },
  });
}

export async function updateRoute({ db }: Services, route: Route, input: unknown): Promise<Route> {
  const changes = parseInput(
    z.object({ name: name.nullish(), destinations: destinations.nullish(), severities }),
    input,
  );
  const set = changes.destinations && (await ownDestinations(db, route.projectId, changes.destinations));
  return db.route.update({
    where: { id: route.id },
    data: {
      name: changes.name ?? undefined,
      severities: changes.severities ?? undefined,
      destinations: set ? { set } : undefined,
    },
  });
}

export async function deleteRoute({ db }: Services, route: Route): Promise<void> {
  await db.route.deleteMany({ where: { id: route.id } });
}

async function ownDestinations(db: Database, projectId: string, ids: string[]): Promise<{ id: string }[]> {
  const own = await db.destination.findMany({ where: { projectId }, select: { id: true } });
  const unknown = ids.findIndex((id) => !own.some((destination) => destination.id === id));
  if (unknown < 0) return own.filter(({ id }) => ids.includes(id));
  throw inputError('NOT_FOUND', ['destinations', String(unknown)], 'This project has no such destination.');
}
