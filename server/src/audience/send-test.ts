import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { channelOf } from '../channels/all.ts';
import type { Message } from '../channels/channel.ts';
import { openTransports } from '../channels/open.ts';
import { projectView } from '../events/project-view.ts';
import type { Project } from '../generated/prisma/client.ts';
import { checkedMailSettings, mailSetup, type MailSetupInput } from '../ledger/mail-setup.ts';
import { capture } from '../ledger/mailbox.ts';
import { mailLane } from '../ledger/recipients.ts';
import { renderFor } from '../messages/project-templates.ts';
import { emailAddress } from '../platform/email-address.ts';
import { inputError, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';

export interface TestResult {
  ok: boolean;
  captured: boolean;
  detail: string;
}

interface Addressee extends Pick<Message, 'credentials' | 'timeoutMs'> {
  channel: string;
  settings: unknown;
  address?: string;
  /** Which guard the address must pass. */
  client?: keyof Services['http'];
  /** It is sent this confirmation code in place of the test. */
  code?: string;
  /** For the team's own destinations, whose messages link there. */
  consoleUrl?: string;
}

/** Skips the queue, but goes through the same renderer and channel as a real message. */
export async function sendTest(services: Services, project: Project, to: Addressee): Promise<TestResult> {
  const message = await testMessage(services, project, to.channel, to);
  await services.commitSoFar?.();
  const addressed = {
    ...message,
    address: to.address ?? null,
    credentials: to.credentials,
    timeoutMs: to.timeoutMs,
  };
  const transports = openTransports(services, to.channel, to.settings, to.client);
  const [first, second] = await Promise.all(
    transports.map((transport) => transport.send(addressed).finally(() => transport.close?.())),
  );
  // Each provider is tried, since a broken second one would otherwise show only on the day that it is needed.
  return {
    ok: first!.kind === 'sent' && (!second || second.kind === 'sent'),
    captured: false,
    detail: second ? `First provider: ${first!.detail} Second provider: ${second.detail}` : first!.detail,
  };
}

/** Tries the settings in `input` if there are any, and otherwise those that the project uses. */
export async function testMail(
  services: Services,
  project: Project,
  input: Pick<MailSetupInput, 'settings'> & { to: string },
  links: Pick<Addressee, 'consoleUrl'> = {},
): Promise<TestResult> {
  const { to: address } = parseInput(z.object({ to: emailAddress }), input);
  const { mode, settings } = input.settings
    ? { mode: 'SENT', settings: await checkedMailSettings(services, project, input) }
    : await mailSetup(services, project.id);
  if (mode === 'OFF') throw inputError('NOT_ALLOWED', ['project'], 'E-mail is off for this project.');
  if (mode === 'SENT') return sendTest(services, project, { channel: 'email', settings, address, ...links });

  const message = await testMessage(services, project, 'email', links);
  return {
    ok: true,
    captured: true,
    detail: await capture(services, mailLane(project.id), { ...message, address }),
  };
}

export async function testMessage(
  services: Services,
  project: Project,
  channel: string,
  { code, consoleUrl }: Pick<Addressee, 'code' | 'consoleUrl'> = {},
): Promise<Message> {
  const type = code ? 'subscription.code' : 'test';
  const view = { project: projectView(services.settings, project) };
  const { language, timeZone } = project;
  const { medium } = channelOf(channel);
  const content = await renderFor(services, {
    type,
    view,
    medium,
    language,
    timeZone,
    why: 'test',
    consoleUrl,
  });
  const id = randomUUID();
  const event = { type, timestamp: services.clock.now().toISOString(), data: view };
  return { id, threadId: id, earlier: [], event, content, address: null, personal: { code } };
}
