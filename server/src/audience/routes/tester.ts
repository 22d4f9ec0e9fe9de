import { z } from 'zod';
import { type Project, Severity, Tier } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { InputError, inputError, line, parseInput, required } from '../../platform/input.ts';
import { unknownName } from '../../platform/nearest.ts';
import type { Services } from '../../platform/services.ts';
import { routableTypes, routeFields, unknownAmong } from '../routing-fields.ts';
import { mutedMedia, switchedOffFor } from '../switches.ts';
import { type RoutingDecision, foresee, OPENED, openingOf } from './decide.ts';
import { type Facts, INCIDENT_UPDATES } from './matching.ts';
import { presentRouting } from './reachable.ts';
import { afterAllWaits, routingOf } from './routing.ts';
import type { SampleSpace } from './samples.ts';

const word = line(200)
  .transform((text) => text || null)
  .nullish();

const describedEvent = z.object({
  type: required(line(200)),
  severity: z.enum(Severity).nullish(),
  components: routeFields.shape.components,
  monitor: word,
  source: word,
  environment: word,
  tier: z.enum(Tier).nullish(),
  withPublicText: z.boolean().nullish(),
  escalates: z.boolean().nullish(),
});

/** Where an event would go now, and why. Nothing is sent or stored. */
export async function testRoutes(
  services: Services,
  project: Project,
  input: unknown,
): Promise<RoutingDecision> {
  const { db } = services;
  const { withPublicText, escalates, components = [], ...event } = parseInput(describedEvent, input);
  const { types, keys } = await sampleSpaceOf(db, project.id);
  if (!types.includes(event.type))
    throw inputError('NOT_FOUND', ['type'], unknownName('routable event type', event.type, types));
  const unknown = unknownAmong('components', 'component or group', components, [...keys.keys()]);
  if (unknown.length > 0) throw new InputError(unknown);

  const usual = {
    source: event.source ?? (event.monitor ? 'monitor' : 'manual'),
    tier: event.tier ?? 'interrupt',
  };
  const facts: Facts = {
    ...(event.type.startsWith('incident.')
      ? { ...event, ...usual }
      : { type: event.type, severity: event.severity }),
    isPublicUpdate: event.type === 'incident.status_changed' && withPublicText === true,
    isEscalation: INCIDENT_UPDATES.includes(event.type) && escalates === true,
    components: components.flatMap((key) => keys.get(key) ?? []),
  };
  const named = await db.component.findMany({ where: { projectId: project.id, key: { in: components } } });
  const routing = await presentRouting(services, db, project.id);
  const { routes, destinations } = foresee(routing, facts, {
    muted: await mutedMedia(db, named),
    switchedOff: await switchedOffFor(db, project.id, facts.type),
    openingsOff: await switchedOffFor(db, project.id, openingOf(facts).type),
  });
  const withTrouble = destinations.map((verdict) =>
    verdict.gets && routing.failing?.has(verdict.destination.id)
      ? { ...verdict, why: `${verdict.why} But it is failing at the moment.` }
      : verdict,
  );
  return { routes, destinations: withTrouble };
}

/** Whether any destination would hear of this monitor's incidents, were they in the digest tier. */
export async function takesDigestTier(
  db: Transaction,
  projectId: string,
  monitor: { monitor: string; severity: Severity; components?: string[]; environment?: string | null },
): Promise<boolean> {
  const keys = await componentKeys(db, projectId);
  const components = (monitor.components ?? []).flatMap((key) => keys.get(key) ?? []);
  const facts = { ...monitor, components, type: OPENED, source: 'monitor', tier: 'digest' };
  return foresee(afterAllWaits(await routingOf(db, projectId)), facts).destinations.some(({ gets }) => gets);
}

export async function sampleSpaceOf(db: Transaction, projectId: string): Promise<SampleSpace> {
  return { types: await routableTypes(db, projectId), keys: await componentKeys(db, projectId) };
}

/** For each key of a component or group, the keys that an event about it has: its own, and its group's. */
export async function componentKeys(db: Transaction, projectId: string): Promise<Map<string, string[]>> {
  const components = await db.component.findMany({
    where: { projectId, archivedAt: null },
    include: { group: true },
  });
  const groups = await db.componentGroup.findMany({ where: { projectId } });
  return new Map([
    ...components.map(({ key, group }): [string, string[]] => [key, group ? [key, group.key] : [key]]),
    ...groups.map(({ key }): [string, string[]] => [key, [key]]),
  ]);
}
