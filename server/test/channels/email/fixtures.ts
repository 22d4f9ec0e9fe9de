import { onTestFinished } from 'vitest';
import type { Message } from '../../../src/channels/channel.ts';
import { email } from '../../../src/channels/email/index.ts';
import { render } from '../../../src/messages/render.ts';
import { TestClock } from '../../support/clock.ts';
import { ResendStandIn } from '../../support/resend.ts';
import { type SmtpServerOptions, startSmtpServer } from '../../support/smtp-server.ts';
import { incidentEvent, loopbackClient, message } from '../fixtures.ts';

export const FROM = 'Acme Status <status@example.com>';

export function mailContent(event = incidentEvent()) {
  const { type, data: view } = event;
  return render({ type, view, medium: 'mail', language: 'en', timeZone: 'UTC', why: 'subscriber' });
}

const usualContent = mailContent();

/** A mail to NAME@example.com. */
export function mail(name: string | number = 'reader', changes: Partial<Message> = {}) {
  return message({
    id: `delivery-${name}`,
    address: `${name}@example.com`,
    content: usualContent,
    personal: { unsubscribeUrl: `https://status.example.com/hooks/unsubscribe/${name}` },
    ...changes,
  });
}

export function mails(count: number) {
  return Array.from({ length: count }, (_, index) => mail(index));
}

export function openMail(
  settings: object,
  { smtpConnections = 2, clock = new TestClock(), publicUrl = '' } = {},
) {
  const tools = { http: loopbackClient(), clock, smtpConnections, publicUrl };
  const transport = email.open(email.settings.parse({ from: FROM, ...settings }), tools);
  onTestFinished(() => transport.close?.());
  return transport;
}

export async function smtpServer(options?: SmtpServerOptions) {
  const server = await startSmtpServer(options);
  onTestFinished(() => server.stop());
  return server;
}

/** A server, and a transport whose settings differ from the right ones by `changes`. */
export async function overSmtp(options?: SmtpServerOptions, changes: object = {}) {
  const server = await smtpServer(options);
  return { server, transport: openMail({ primary: { smtp: { ...server.settings, ...changes } } }) };
}

export async function resendStandIn() {
  const resend = await ResendStandIn.start();
  onTestFinished(() => resend.receiver.close());
  return resend;
}
