import { emailList } from '../../channels/email-list/email-list.ts';
import type { Destination, Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { consoleUrl } from '../../platform/urls.ts';
import { sendTest, testMail, type TestResult } from '../send-test.ts';
import { addressesOf, willingRecipients } from './lists.ts';
import { tryAgain } from './manage.ts';
import { sendingSettings } from './settings.ts';

export async function testDestination(services: Services, destination: Destination): Promise<TestResult> {
  const project = await services.db.project.findUniqueOrThrow({ where: { id: destination.projectId } });
  const { channel, timeoutSeconds } = destination;
  const result =
    channel === emailList.kind
      ? await testList(services, project, destination)
      : await sendTest(services, project, {
          consoleUrl: consoleUrl(services.settings, project),
          channel,
          settings: await sendingSettings(services, destination),
          timeoutMs: timeoutSeconds ? timeoutSeconds * 1000 : undefined,
        });
  if (result.ok) await tryAgain(services, destination);
  return result;
}

/** Mails every address that a real event would reach, and names those that failed. */
async function testList(services: Services, project: Project, list: Destination): Promise<TestResult> {
  const { db } = services;
  const willing = await willingRecipients(services, db, project.id, addressesOf(services, list));
  const reachable = await db.recipient.findMany({
    where: { id: { in: [...willing.values()] }, suppression: null },
  });
  if (reachable.length === 0)
    return { ok: false, captured: false, detail: 'All its addresses have unsubscribed or are suppressed.' };

  const links = { consoleUrl: consoleUrl(services.settings, project) };
  const failures: string[] = [];
  let captured = false;
  for (const { address } of reachable) {
    const result = await testMail(services, project, { to: address! }, links);
    if (!result.ok) failures.push(`${address}: ${result.detail}`);
    captured = result.captured;
  }
  const accepted = `Accepted for ${reachable.length - failures.length} of ${reachable.length}.`;
  return { ok: failures.length === 0, captured, detail: [accepted, ...failures].join(' ') };
}
