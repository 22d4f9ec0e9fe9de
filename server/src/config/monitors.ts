// Monitors in the configuration file.
import { isIPv6 } from 'node:net';
import type { z } from 'zod';
import { FailsWhen, Measure, type Project, Severity } from '../generated/prisma/client.ts';
import { checkKinds } from '../monitoring/checks/kinds/registry.ts';
import { requireFittingRule } from '../monitoring/checks/save.ts';
import { settleCheck } from '../monitoring/checks/settings.ts';
import { checkRule, createMonitor, monitorChanges, updateMonitor } from '../monitoring/manage-monitors.ts';
import { EXPOSES_SECRETS } from '../platform/http/client.ts';
import { unknownName } from '../platform/nearest.ts';
import type { Services } from '../platform/services.ts';
import { changeProject } from '../status/change.ts';
import { choice } from './choice.ts';
import type { Place, Table } from './place.ts';
import { type Surroundings, withVariables } from './read-destination.ts';

export interface DeclaredMonitor {
  path: string;
  key: string;
  /** The whole input of the API, so that a setting which leaves the file goes back to its default. */
  details: Table;
}

const defaults = {
  severity: 'MAJOR',
  component: null,
  environment: null,
  threshold: null,
  failsWhen: 'ABOVE',
  measure: 'VALUE',
  windowMinutes: null,
  failuresToOpen: 1,
  passesToResolve: 1,
  cooldownMinutes: 60,
  publish: false,
  showResponseTime: false,
} as const;

export function readMonitor(
  place: Place,
  key: string,
  value: unknown,
  components: string[],
  surroundings: Surroundings,
): DeclaredMonitor | undefined {
  const table = place.table(value, Object.keys(monitorChanges.shape));
  const given = place.parse(monitorChanges, {
    name: key,
    ...table,
    severity: choice(place.at('severity'), 'severity', table.severity, Severity),
    failsWhen: choice(place.at('failsWhen'), 'side', table.failsWhen, FailsWhen),
    measure: choice(place.at('measure'), 'measure', table.measure, Measure),
  });
  const check = 'check' in table ? readCheck(place, table.check, surroundings) : null;
  if (!given || check === undefined) return undefined;

  const stated = Object.entries(given).filter(([, setting]) => setting !== undefined);
  const details = { ...defaults, ...Object.fromEntries(stated), check };
  if (given.component && !components.includes(given.component))
    place.at('component').complain(unknownName('component', given.component, components));
  if (given.showResponseTime && !given.component)
    place.at('showResponseTime').complain('Give the component that should show it.');
  place.attempt(() => {
    checkRule(details);
    for (const kind of Object.keys(checkKinds))
      if (check?.[kind]) requireFittingRule({ kind, everySeconds: check.everySeconds as number }, details);
  });
  return { path: place.path, key, details };
}

function readCheck(monitor: Place, value: unknown, { env, http }: Surroundings): Table | undefined {
  const place = monitor.at('check');
  const mistakesBefore = place.mistakes.length;
  const table = { ...place.table(value, ['everySeconds', 'paused', ...Object.keys(checkKinds)]) };
  for (const [kind, { input }] of Object.entries(checkKinds)) {
    if (!(kind in table)) continue;
    const settings = place.at(kind).table(table[kind], Object.keys((input as z.ZodObject).shape));
    table[kind] = withVariables(place.at(kind), settings, env);
  }
  // A misspelt key or a missing variable would be reported a second time, as a bad value.
  if (place.mistakes.length > mistakesBefore) return undefined;

  const check = monitor.attempt(() => settleCheck(table, null));
  if (!check) return undefined;
  const { kind, settings, everySeconds, paused } = check;
  const { caller } = checkKinds[kind]!;
  if (caller) {
    // Names are not looked up, so that a start does not depend on them. The guard judges every connection anyway.
    const { host, exposesSecrets } = caller.endpoint(settings);
    const address = isIPv6(host) ? `[${host}]` : host;
    const refusal =
      http.refusal(`https://${address}`) ??
      (exposesSecrets && http.refusal(`http://${address}`) && EXPOSES_SECRETS);
    if (refusal) place.at(kind, caller.field).complain(refusal);
  }
  return { everySeconds, paused, [kind]: settings };
}

/** Answers with the monitor's id. One that exists already is taken over, by its key. */
export function writeMonitor(
  services: Services,
  { id: projectId }: Project,
  { key, details }: DeclaredMonitor,
): Promise<string> {
  return changeProject(services, projectId, async (change) => {
    const found = await change.tx.monitor.findFirst({ where: { projectId, key } });
    const saved = found
      ? await updateMonitor(services, change, found, details)
      : await createMonitor(services, change, { ...details, key });
    return saved.monitor.id;
  });
}

/** It keeps its history and its check, which is paused. */
export async function withdrawMonitor(services: Services, id: string): Promise<void> {
  const monitor = await services.db.monitor.findUnique({ where: { id, probe: { isNot: null } } });
  if (!monitor) return;
  await changeProject(services, monitor.projectId, (change) =>
    updateMonitor(services, change, monitor, { check: { paused: true } }),
  );
}
