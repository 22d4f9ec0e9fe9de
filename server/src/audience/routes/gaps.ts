import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { switchedOffFor } from '../switches.ts';
import { type DestinationVerdict, foresee, OPENED } from './decide.ts';
import { type Facts, isInScope } from './matching.ts';
import { presentRouting } from './reachable.ts';
import { narrowedTo } from './samples.ts';
import { componentKeys } from './tester.ts';

const MOST_NAMED = 3;
const anyOf = new Intl.ListFormat('en', { type: 'disjunction' });

/** Something that a critical incident can be about. */
interface Subject {
  name: string;
  facts: Facts;
}

/** Says which critical incidents would reach no destination. Null if all would, or if the project has no destinations. */
export async function criticalGap(services: Services, projectId: string): Promise<string | null> {
  const { db } = services;
  const routing = await presentRouting(services, db, projectId);
  if (routing.destinations.length === 0) return null;

  const switches = { muted: [], switchedOff: await switchedOffFor(db, projectId, OPENED), openingsOff: [] };
  const verdictsOn = (facts: Facts): DestinationVerdict[] => {
    const routes = routing.routes.filter((route) => isInScope(route, facts));
    return foresee(narrowedTo(routes, routing), facts, switches).destinations;
  };
  const isTold = (facts: Facts): boolean => verdictsOn(facts).some(({ gets }) => gets);
  const subjects = await subjectsOf(db, projectId);
  const untold = subjects.filter(({ facts }) => !isTold(facts));
  if (untold.length === 0) return null;

  const environments = [...new Set(routing.routes.flatMap((route) => route.environments))];
  const covered = environments.filter((environment) =>
    untold.every(({ facts }) => isTold({ ...facts, environment })),
  );
  const about = untold.length < subjects.length ? ` about ${listed(untold.map(({ name }) => name))}` : '';
  const unless = covered.length > 0 ? `, unless its environment is ${listed(covered)}` : '';
  const isLate = untold.some(({ facts }) => verdictsOn(facts).some(({ waitSeconds }) => waitSeconds));
  const late = isLate ? ' A route that waits does not count, since nobody is told in the meantime.' : '';
  return `A critical incident${about} would reach no destination${unless}.${late}`;
}

async function subjectsOf(db: Transaction, projectId: string): Promise<Subject[]> {
  const keys = await componentKeys(db, projectId);
  const components = await db.component.findMany({
    where: { projectId, archivedAt: null },
    orderBy: { position: 'asc' },
  });
  const monitors = await db.monitor.findMany({
    where: { projectId, severity: 'CRITICAL' },
    include: { component: true },
    orderBy: { key: 'asc' },
  });
  const sources = await db.alertSource.findMany({ where: { projectId }, orderBy: { id: 'asc' } });
  const subject = (name: string, key: string | undefined, more: Partial<Facts> = {}): Subject => ({
    name,
    facts: {
      type: OPENED,
      severity: 'CRITICAL',
      tier: 'interrupt',
      source: 'manual',
      components: keys.get(key ?? '') ?? [],
      ...more,
    },
  });
  return [
    subject('the whole project', undefined),
    ...components.map(({ name, key }) => subject(name, key)),
    ...monitors.map(({ name, key, component, environment }) =>
      subject(`the monitor ${name}`, component?.key, { source: 'monitor', monitor: key, environment }),
    ),
    ...sources.map(({ name, kind }) =>
      subject(`an alert from ${name} that names no component`, undefined, { source: kind.toLowerCase() }),
    ),
  ];
}

function listed(names: string[]): string {
  const rest = names.length - MOST_NAMED;
  return anyOf.format(rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} others`] : names);
}
