import { audited } from '../../access/audit.ts';
import type { Author } from '../../access/author.ts';
import { escapeMarkdown } from '../../channels/markup.ts';
import { pagerDuty } from '../../channels/pagerduty/pagerduty.ts';
import { isSignedBy, type PagerAnswer } from '../../channels/pagerduty/webhook.ts';
import type { Destination, Incident } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { isUuid } from '../../platform/names.ts';
import type { Services } from '../../platform/services.ts';
import { type Change, changeProject } from '../../status/change.ts';
import { acknowledgeIncident } from '../../status/incidents/acknowledge.ts';
import { updateIncident } from '../../status/incidents/update.ts';
import { stillOpen } from '../../status/shown.ts';
import { settingsOf } from '../destinations/settings.ts';

/** Where a pager's webhook posts, and whether it has the secret to check that. Null for any other destination. */
export function answerHookOf(
  services: Services,
  destination: Destination,
): { url: string; hasSecret: boolean; answeredAt: Date | null } | null {
  if (destination.channel !== pagerDuty.kind) return null;
  return {
    url: `${services.settings.hooksUrl}/hooks/pagerduty/${destination.id}`,
    hasSecret: Boolean(settingsOf(services, destination).webhookSecret),
    answeredAt: destination.answeredAt,
  };
}

/** The pager with this id, if its secret signed the body. That is noted, so that the console can show that it works. */
export async function pagerThatSigned(
  services: Services,
  id: string,
  { body, signatures }: { body: Buffer; signatures?: string },
): Promise<Destination | null> {
  const { db, clock } = services;
  const where = { id, channel: pagerDuty.kind, project: { deletedAt: null } };
  const pager = isUuid(id) ? await db.destination.findUnique({ where }) : null;
  const secret = pager && (settingsOf(services, pager).webhookSecret as string | undefined);
  if (!secret || !isSignedBy(secret, body, signatures)) return null;
  await db.destination.updateMany({ where: { id }, data: { answeredAt: clock.now() } });
  return pager;
}

/** Acknowledges the incident, or notes on it that its alert was resolved. False if that is no news, or not ours. */
export async function takeAnswer(outer: Services, pager: Destination, answer: PagerAnswer): Promise<boolean> {
  const { projectId } = pager;
  const id = await incidentIdOf(outer.db, pager, answer);
  if (!id) return false;
  // The id keeps the news from going back to this pager.
  const author: Author = {
    actorKind: 'PAGER',
    actorId: pager.id,
    actorName: answer.person ? `${answer.person} (${pagerDuty.label})` : pagerDuty.label,
  };
  const action = answer.action === 'acknowledged' ? 'incidentAcknowledge' : 'incidentUpdate';
  const changed = await audited(
    outer,
    (services) => changeProject(services, projectId, (change) => apply({ ...change, author }, id, answer)),
    (incident) => (incident ? { author, action, changed: [{ projectId, subject: incident.title }] } : null),
  );
  return changed !== null;
}

async function apply(change: Change, id: string, answer: PagerAnswer): Promise<Incident | null> {
  const { tx, project } = change;
  const open = { id, projectId: project.id, ...stillOpen };
  const incident = await tx.incident.findUnique({ where: open });
  if (!incident || (await isForEarlierPage(tx, id, answer))) return null;
  if (answer.action === 'acknowledged')
    return incident.acknowledgedAt ? null : (await acknowledgeIncident(change, id)).incident;

  const idempotencyKey = `pagerDuty ${answer.id}`;
  if ((await tx.incidentUpdate.count({ where: { incidentId: id, idempotencyKey } })) > 0) return null;
  const who = answer.person
    ? `${escapeMarkdown(answer.person)} resolved the alert`
    : 'The alert was resolved';
  const body = `${who} in PagerDuty. The incident stays open until someone resolves it here.`;
  return (await updateIncident(change, id, { body, internal: true, idempotencyKey })).incident;
}

/** PagerDuty repeats a request for a while. Meanwhile the incident may have ended and come back, and paged anew. */
async function isForEarlierPage(tx: Transaction, threadId: string, { at }: PagerAnswer): Promise<boolean> {
  const ends = ['incident.resolved', 'incident.retracted'];
  return (await tx.event.count({ where: { threadId, type: { in: ends }, createdAt: { gt: at } } })) > 0;
}

/** Without a key, the title must be that of a page for exactly one open incident. */
async function incidentIdOf(
  db: Transaction,
  { projectId, recipientId }: Destination,
  { key, title }: PagerAnswer,
): Promise<string | null> {
  if (key) return isUuid(key) ? key : null;
  if (!title || title.includes('\0')) return null;
  const [paged, another] = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Incident" i
    WHERE "projectId" = ${projectId}::uuid AND "resolvedAt" IS NULL AND "retractedAt" IS NULL AND EXISTS (
      SELECT FROM "Delivery" d JOIN "Rendering" r ON r.id = d."renderingId"
      WHERE d."recipientId" = ${recipientId} AND d."threadId" = i.id AND r.content ->> 'title' = ${title})
    LIMIT 2`;
  return paged && !another ? paged.id : null;
}
