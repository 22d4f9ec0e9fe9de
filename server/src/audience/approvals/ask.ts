import { z } from 'zod';
import type { Event, Maintenance } from '../../generated/prisma/client.ts';
import { inputError, line, parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { type Change, changeProject } from '../../status/change.ts';
import { readMaintenance } from '../../status/maintenance/by-hand.ts';
import type { MaintenanceResult } from '../../status/maintenance/publishing.ts';
import { mailQuestion, mailWithdrawal } from './mail.ts';
import { contactsOf, questionOf, type Request, standingOf, withSubject } from './request.ts';

const groupInput = z.object({ customerGroup: line(200) });

/** Asks a group's contacts to approve. Doing so again mails those who have not answered, new contacts among them. */
export async function askApproval(
  services: Services,
  change: Change,
  maintenanceId: string,
  input: unknown,
): Promise<MaintenanceResult> {
  const { tx, project, now } = change;
  const maintenance = { ...(await readMaintenance(change, maintenanceId)), project };
  const group = await findGroup(change, input);
  if (standingOf({ maintenance, withdrawnAt: null }, now) !== 'OPEN')
    throw inputError('NOT_ALLOWED', ['maintenance'], 'This maintenance has already started.');
  if ((await contactsOf(services.vault, tx, group)).size === 0)
    throw refusal(
      `${group.name} has no contact. Add an e-mail address to the group; a domain is not enough.`,
    );
  if (!(await questionOf(services, tx, { group, maintenance })))
    throw refusal(`${group.name} may not see this maintenance, so it cannot be asked.`);

  const key = { maintenanceId, groupId: group.id };
  await tx.approvalRequest.updateMany({
    where: { ...key, withdrawnAt: { not: null } },
    data: { withdrawnAt: null, hasNews: true, round: { increment: 1 } },
  });
  const request = await tx.approvalRequest.upsert({
    where: { maintenanceId_groupId: key },
    create: { ...key, askedAt: now, rehearsal: project.rehearsal },
    update: {},
    include: withSubject,
  });
  return { maintenance, event: await putQuestion(services, change, request) };
}

/** Stops asking a group, and tells its contacts so. */
export async function withdrawApproval(
  services: Services,
  change: Change,
  maintenanceId: string,
  input: unknown,
): Promise<MaintenanceResult> {
  const { tx, now } = change;
  const maintenance = await readMaintenance(change, maintenanceId);
  const group = await findGroup(change, input);
  const request = await tx.approvalRequest.findFirst({
    where: { maintenanceId, groupId: group.id },
    include: withSubject,
  });
  if (!request || standingOf(request, now) !== 'OPEN')
    throw refusal(`${group.name} has no open request for this maintenance.`);

  await tx.approvalRequest.update({ where: { id: request.id }, data: { withdrawnAt: now, hasNews: false } });
  return { maintenance, event: await mailWithdrawal(services, change, request) };
}

/** Asks again where a window has moved, and tells of maintenance that is off. */
export async function tellApprovalNews(services: Services): Promise<void> {
  const concerned = await services.db.maintenance.groupBy({
    by: 'projectId',
    where: { approvals: { some: { hasNews: true } }, project: { deletedAt: null } },
  });
  for (const { projectId } of concerned) {
    await changeProject(services, projectId, async (change) => {
      const where = { hasNews: true, maintenance: { projectId } };
      for (const request of await change.tx.approvalRequest.findMany({ where, include: withSubject })) {
        const standing = standingOf(request, change.now);
        if (standing === 'OPEN') await putQuestion(services, change, request);
        if (standing === 'OFF' && !(await wasRetractedQuietly(change, request.maintenance)))
          await mailWithdrawal(services, change, request);
      }
      await change.tx.approvalRequest.updateMany({ where, data: { hasNews: false } });
    });
  }
}

async function putQuestion(services: Services, change: Change, request: Request): Promise<Event | null> {
  const { tx, project, now } = change;
  const { id, hasNews } = request;
  const question = await questionOf(services, tx, request);
  if (!question) return null;

  // The links and answers of a rehearsal were the team's own, so the real request starts without them.
  const turnsReal = request.rehearsal && !project.rehearsal;
  if (turnsReal) await tx.approvalContact.deleteMany({ where: { requestId: id } });
  const asked = await tx.approvalRequest.update({
    where: { id },
    data: { hasNews: false, ...((hasNews || turnsReal) && { askedAt: now, rehearsal: project.rehearsal }) },
    include: withSubject,
  });
  return mailQuestion(services, change, asked, question);
}

async function wasRetractedQuietly({ tx }: Change, { id, retractedAt }: Maintenance): Promise<boolean> {
  if (!retractedAt) return false;
  const latest = await tx.event.findFirst({ where: { threadId: id }, orderBy: { sequence: 'desc' } });
  return latest?.reach === 'PAGERS';
}

async function findGroup({ tx, project }: Change, input: unknown): Promise<Request['group']> {
  const { customerGroup: key } = parseInput(groupInput, input);
  const group = await tx.customerGroup.findFirst({ where: { projectId: project.id, key } });
  if (group) return group;
  throw inputError('NOT_FOUND', ['customerGroup'], 'There is no customer group with this key.');
}

function refusal(message: string): Error {
  return inputError('NOT_ALLOWED', ['customerGroup'], message);
}
