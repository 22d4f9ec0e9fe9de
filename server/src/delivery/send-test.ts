import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { tryAgain } from '../audience/destinations/manage.ts';
import { settingsOf } from '../audience/destinations/settings.ts';
import { checkedMailSettings, mailSetup, type MailSetupInput } from '../audience/mail-setup.ts';
import { mailLane } from '../audience/recipients.ts';
import type { Outcome, Transport } from '../channels/channel.ts';
import type { Destination, Project } from '../generated/prisma/client.ts';
import { render } from '../messages/render.ts';
import { emailAddress } from '../platform/email-address.ts';
import { inputError, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { projectView } from '../platform/urls.ts';
import { channelOf } from './channels.ts';
import { openTransport } from './lanes/open.ts';
import { mailbox } from './mailbox.ts';

export interface TestResult {
  ok: boolean;
  captured: boolean;
  detail: string;
}

export async function testDestination(services: Services, destination: Destination): Promise<TestResult> {
  const project = await services.db.project.findUniqueOrThrow({ where: { id: destination.projectId } });
  const transport = openTransport(services, destination.channel, settingsOf(services, destination));
  const outcome = await sendTest(services, project, destination.channel, transport, null);
  if (outcome.kind === 'sent') await tryAgain(services, destination);
  return { ok: outcome.kind === 'sent', captured: false, detail: outcome.detail };
}

/** Tries the settings in `input` if there are any, and otherwise those that the project uses. */
export async function testMail(
  services: Services,
  project: Project,
  input: Pick<MailSetupInput, 'settings'> & { to: string },
): Promise<TestResult> {
  const { to } = parseInput(z.object({ to: emailAddress }), input);
  const { mode, settings } = input.settings
    ? { mode: 'SENT', settings: await checkedMailSettings(services, project, input) }
    : await mailSetup(services, project.id);
  if (mode === 'OFF') throw inputError('NOT_ALLOWED', ['project'], 'E-mail is off for this project.');

  const transport = settings
    ? openTransport(services, 'email', settings)
    : mailbox(services, mailLane(project.id));
  const outcome = await sendTest(services, project, 'email', transport, to);
  return { ok: outcome.kind === 'sent', captured: !settings, detail: outcome.detail };
}

/** Skips the queue, but goes through the same renderer and channel as a real message. */
async function sendTest(
  { settings, clock }: Services,
  project: Project,
  channel: string,
  transport: Transport,
  address: string | null,
): Promise<Outcome> {
  try {
    const view = { project: projectView(settings, project) };
    const { language, timeZone } = project;
    const { medium } = channelOf(channel);
    const content = await render({ type: 'test', view, medium, language, timeZone, why: 'test' });
    const id = randomUUID();
    const event = { type: 'test', timestamp: clock.now().toISOString(), data: view };
    return await transport.send({ id, threadId: id, earlier: [], event, content, address, personal: {} });
  } finally {
    transport.close?.();
  }
}
