import type { Subject } from './form.ts';

/** One way to be told, and the mutation that asks for it. */
export interface Way {
  label: string;
  mutation: 'subscribe' | 'smsSubscribe' | 'chatSubscribe' | 'webhookSubscribe';
  service?: string;
}

/** Following one incident is for people, so then there is no URL to give. */
export function waysOnOffer({ page, words, incident }: Subject): Way[] {
  const ways: Way[] = [];
  if (page.emailEnabled) ways.push({ label: words.byEmail, mutation: 'subscribe' });
  if (page.smsCountries.length > 0) ways.push({ label: 'SMS', mutation: 'smsSubscribe' });
  if (incident) return ways;
  for (const label of page.chatEnabled ? ['Slack', 'Teams', 'Discord'] : [])
    ways.push({ label, mutation: 'chatSubscribe', service: label.toUpperCase() });
  if (page.webhookEnabled) ways.push({ label: words.byWebhook, mutation: 'webhookSubscribe' });
  return ways;
}
