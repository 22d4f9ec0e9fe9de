import type { AlertSource } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { type Change, changeProject } from '../../status/change.ts';
import { endUnreported, soundAlarm } from '../alarms/alarm.ts';
import { onBehalfOf } from '../alarms/author.ts';
import { compareSeverity } from '../alarms/finding.ts';
import { findingOf, titleOf } from './describe.ts';
import { type AlertMessage, readMessage } from './formats.ts';
import { type KnownAlert, mergeAlerts, startsAfresh } from './group-state.ts';
import { placer } from './labels.ts';

/** Takes one webhook call. The project's lock makes concurrent repeats follow one another. */
export async function receiveAlerts(
  services: Services,
  { id, projectId, kind }: AlertSource,
  body: unknown,
): Promise<void> {
  const message = readMessage(kind, body, services.clock.now());
  async function take(change: Change): Promise<void> {
    const [source] = await change.tx.alertSource.updateManyAndReturn({
      where: { id },
      data: { lastReceivedAt: change.now },
    });
    if (source && message) await applyMessage(change, source, message);
  }
  await changeProject(services, projectId, take, null, 'alerts');
}

async function applyMessage(cause: Change, source: AlertSource, message: AlertMessage): Promise<void> {
  const { tx, project, now } = cause;
  const components = await tx.component.findMany({ where: { projectId: project.id } });
  const change = { ...onBehalfOf(cause, source), components };
  const place = placer(source, components);
  const sent = message.alerts
    .map((alert) => ({ ...alert, ...place(alert) }))
    .sort((one, other) => compareSeverity(one.severity, other.severity));

  const identity = { sourceId: source.id, key: message.groupKey };
  const group = await tx.alertGroup.findUnique({ where: { sourceId_key: identity } });
  const alerts = mergeAlerts((group?.alerts ?? []) as KnownAlert[], sent, now);
  if (!alerts) return;

  const firing = alerts.filter(({ recoveredAt }) => recoveredAt === null);
  const fingerprints = new Set(firing.map(({ fingerprint }) => fingerprint));
  const described = sent.filter((alert) => alert.firing && fingerprints.has(alert.fingerprint));
  const title =
    described.length > 0
      ? titleOf(message.summary, described)
      : (group?.title ?? titleOf(message.summary, sent));

  // A sender that cuts its messages short can say that a group fires without listing an alert that does.
  const hasRecovered = firing.length === 0 && !message.firing;
  const firingCount = hasRecovered ? 0 : firing.length || Math.min(group?.firingCount ?? 0, 1);
  const data = { title, alerts, firingCount, lastSeenAt: now, staleSince: null };
  const alarm = group
    ? await tx.alarm.findUniqueOrThrow({ where: { id: group.id } })
    : await tx.alarm.create({ data: { projectId: project.id, sourceId: source.id } });
  const { id } = alarm;
  await tx.alertGroup.upsert({
    where: { id },
    create: { id, ...identity, ...data },
    update: data,
    select: { id: true },
  });

  if (hasRecovered) return soundAlarm(change, { ...alarm, source }, null);
  if (described.length === 0) return;
  const isAfresh = group?.firingCount && startsAfresh(group, described);
  const current = isAfresh ? await endUnreported(change, alarm) : alarm;
  await soundAlarm(change, { ...current, source }, findingOf(title, firing, described));
}
