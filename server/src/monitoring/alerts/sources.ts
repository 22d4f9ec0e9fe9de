import { z } from 'zod';
import { randomToken } from '../../access/tokens.ts';
import { type AlertSource, AlertSourceKind, type Project, Severity } from '../../generated/prisma/client.ts';
import { idempotencyKey, once, stillThere } from '../../platform/idempotency.ts';
import { ifGiven, inputError, line, name, parseInput, required, wholeNumber } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { type Change, changeProject } from '../../status/change.ts';
import { abandonIncidents, alarmSettings, reconsiderHeld } from '../alarms/alarm.ts';

const PURPOSE = 'alert-source';
const MAX_SOURCES = 200;

/** Alertmanager and Grafana repeat every 4 hours unless told otherwise. Uptime Kuma does not repeat. */
const usualStaleMinutes: Record<AlertSourceKind, number> = {
  ALERTMANAGER: 300,
  GRAFANA: 300,
  UPTIME_KUMA: 0,
};

const labelNames = ifGiven(z.array(required(line(200))).max(10, 'List at most 10.'));

const sourceChanges = alarmSettings.extend({
  name: ifGiven(name),
  staleMinutes: ifGiven(wholeNumber(0, 30 * 24 * 60)),
  defaultSeverity: ifGiven(z.enum(Severity)),
  severityLabels: labelNames,
  componentLabels: labelNames,
  environmentLabels: labelNames,
});

const newSource = sourceChanges.extend({ name, kind: z.enum(AlertSourceKind), idempotencyKey });

export interface SourceWithUrl {
  alertSource: AlertSource;
  /** Only its hash is kept, so it cannot be shown again. */
  url: string;
}

function newSecret({ vault, settings }: Services): Pick<AlertSource, 'secretHash'> & { url: string } {
  const secret = randomToken();
  return { secretHash: vault.hash(PURPOSE, secret), url: `${settings.hooksUrl}/hooks/alerts/${secret}` };
}

export function sourceOfSecret({ db, vault }: Services, secret: string): Promise<AlertSource | null> {
  return db.alertSource.findUnique({ where: { secretHash: vault.hash(PURPOSE, secret) } });
}

/** A repeat gives the source a new URL, because the first cannot be shown again. */
export function createAlertSource(
  services: Services,
  { id: projectId }: Project,
  input: unknown,
): Promise<SourceWithUrl> {
  const { idempotencyKey: key, ...given } = parseInput(newSource, input);
  const { secretHash, url } = newSecret(services);
  const staleMinutes = given.staleMinutes ?? usualStaleMinutes[given.kind];
  return changeProject(services, projectId, async ({ tx }) => {
    const made = await once(tx, { projectId, action: 'alert-source', key, input: given }, async () => {
      if ((await tx.alertSource.count({ where: { projectId } })) >= MAX_SOURCES)
        throw inputError('TOO_MANY', null, `A project can have ${MAX_SOURCES} alert sources.`);
      const data = { ...given, projectId, secretHash, staleMinutes };
      return tx.alertSource.create({ data, select: { id: true } });
    });
    const { id } = stillThere(await tx.alertSource.findUnique({ where: made }));
    return { url, alertSource: await tx.alertSource.update({ where: { id }, data: { secretHash } }) };
  });
}

export function updateAlertSource(
  services: Services,
  source: AlertSource,
  input: unknown,
): Promise<AlertSource> {
  const data = parseInput(sourceChanges, input);
  return changeSource(services, source, async (change) => {
    const updated = await change.tx.alertSource.update({ where: { id: source.id }, data });
    await reconsiderHeld(change, { sourceId: source.id });
    return updated;
  });
}

/** The old URL stops working at once. */
export function rotateAlertSource(services: Services, source: AlertSource): Promise<SourceWithUrl> {
  const { secretHash, url } = newSecret(services);
  return changeSource(services, source, async ({ tx }) => ({
    url,
    alertSource: await tx.alertSource.update({ where: { id: source.id }, data: { secretHash } }),
  }));
}

export function deleteAlertSource(services: Services, source: AlertSource): Promise<void> {
  return changeSource(services, source, async (change) => {
    await abandonIncidents(change, { sourceId: source.id });
    await change.tx.alertSource.delete({ where: { id: source.id } });
  });
}

function changeSource<Result>(
  services: Services,
  { id, projectId }: AlertSource,
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  return changeProject(services, projectId, async (change) => {
    if ((await change.tx.alertSource.count({ where: { id } })) === 0)
      throw inputError('NOT_FOUND', ['alertSource'], 'This alert source has just been deleted.');
    return work(change);
  });
}
