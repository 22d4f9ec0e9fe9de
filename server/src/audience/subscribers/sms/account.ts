import { z } from 'zod';
import { sms, type SmsSettings } from '../../../channels/sms/sms.ts';
import type { Project } from '../../../generated/prisma/client.ts';
import { providerSettings, saveProvider } from '../../../ledger/providers.ts';
import { countSegments, smsText } from '../../../messages/sms-text.ts';
import { inputError, parseInput } from '../../../platform/input.ts';
import type { Services } from '../../../platform/services.ts';
import { isLoopback } from '../../../platform/urls.ts';
import { checkedSettings } from '../../destinations/settings.ts';
import { sendTest, testMessage, type TestResult } from '../../send-test.ts';
import { phoneNumber } from './phone.ts';

export const ACCOUNTS_TOPIC = 'sms accounts';

/** Where Twilio reports on messages, and passes on those that people send back. */
export function callbackUrlOf({ settings }: Services, projectId: string): string {
  return `${settings.hooksUrl}/hooks/twilio/${projectId}`;
}

export function smsAccountOf(services: Services, projectId: string): Promise<SmsSettings | null> {
  return providerSettings<SmsSettings>(services, projectId, sms.kind);
}

/** Without settings, it switches SMS off. */
export async function setSmsAccount(
  services: Services,
  project: Project,
  typed?: object | null,
): Promise<void> {
  await saveProvider(
    services,
    project.id,
    sms.kind,
    typed ? await checkedAccount(services, project, typed) : null,
  );
  services.live.announce(ACCOUNTS_TOPIC);
}

/** Tries the settings in `input` if there are any, and otherwise the stored ones. */
export async function testSms(
  services: Services,
  project: Project,
  input: { to: string; sms?: object | null },
): Promise<TestResult & { text: string; segments: number }> {
  const { to: address } = parseInput(z.object({ to: phoneNumber }), input);
  const settings = input.sms
    ? await checkedAccount(services, project, input.sms)
    : await smsAccountOf(services, project.id);
  if (!settings) throw inputError('NOT_ALLOWED', ['project'], 'This project has no Twilio account.');
  const text = smsText((await testMessage(services, project, sms.kind)).content);
  const result = await sendTest(services, project, { channel: sms.kind, settings, address });
  return { ...result, text, segments: countSegments(text) };
}

async function checkedAccount(services: Services, { id }: Project, typed: object): Promise<object> {
  const stored = await smsAccountOf(services, id);
  const checked = checkedSettings(services.http.team, sms, { sms: typed }, stored ?? {});
  const url = callbackUrlOf(services, id);
  // Twilio refuses a whole message over a callback that it could never reach.
  const isReachable = !isLoopback(url) || isLoopback(checked.apiUrl as string);
  return { ...checked, statusCallbackUrl: isReachable ? url : undefined };
}
