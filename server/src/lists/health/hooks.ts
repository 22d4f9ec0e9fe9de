import { readResendCallback } from '../../channels/email/feedback.ts';
import { mailSetup } from '../../ledger/mail-setup.ts';
import { applyFeedback } from '../../ledger/suppress.ts';
import type { Services } from '../../platform/services.ts';

const PURPOSE = 'bounce hook';

export interface HookUrls {
  reportUrl: string;
  jsonUrl: string;
  resendUrl: string;
}

/** Where a project's relay says which mail bounced. The first two are secret; Resend signs its calls instead. */
export async function hookUrlsOf(services: Services, projectId: string): Promise<HookUrls> {
  const { settings, vault } = services;
  const token = vault.sign(PURPOSE, await presentSubject(services, projectId));
  return {
    reportUrl: `${settings.hooksUrl}/hooks/bounces/${token}/report`,
    jsonUrl: `${settings.hooksUrl}/hooks/bounces/${token}/json`,
    resendUrl: `${settings.hooksUrl}/hooks/resend/${projectId}`,
  };
}

/** Null for a token that we did not sign, or that has been replaced. */
export async function projectOfHook(services: Services, token: string): Promise<string | null> {
  const subject = services.vault.verify(PURPOSE, token);
  const projectId = subject?.split('_')[0];
  return projectId && subject === (await presentSubject(services, projectId)) ? projectId : null;
}

export async function replaceHookUrls({ db }: Services, projectId: string): Promise<void> {
  await db.bounceHook.upsert({
    where: { projectId },
    create: { projectId, generation: 1 },
    update: { generation: { increment: 1 } },
  });
}

async function presentSubject({ db }: Services, projectId: string): Promise<string> {
  const hook = await db.bounceHook.findUnique({ where: { projectId } });
  return `${projectId}_${hook?.generation ?? 0}`;
}

/** Gives how many it suppressed, or null if neither of the project's Resend accounts signed it. */
export async function takeResendCallback(
  services: Services,
  projectId: string,
  { body, headers }: { body: Buffer; headers: Parameters<typeof readResendCallback>[1] },
): Promise<number | null> {
  const { settings } = await mailSetup(services, projectId);
  for (const account of [settings?.primary, settings?.fallback]) {
    const secret = account?.resend?.webhookSecret;
    const reports = secret ? readResendCallback(body, headers, secret) : null;
    if (reports) return applyFeedback(services, projectId, reports);
  }
  return null;
}
