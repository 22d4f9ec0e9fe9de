import type { Services } from '../platform/services.ts';
import { channelOf } from './all.ts';
import type { Transport } from './channel.ts';
import { installationMail } from './email/installation.ts';

/** The first provider's, and the second's if there is one. */
export function openTransports(
  {
    http,
    clock,
    settings: { smtpConnections, publicUrl, smtp },
  }: Pick<Services, 'http' | 'clock' | 'settings'>,
  channel: string,
  settings: unknown,
  client: keyof Services['http'] = 'team',
): Transport[] {
  const first = channelOf(channel).open(settings, {
    http: http[client],
    clock,
    smtpConnections,
    publicUrl,
    fromOperator: settings === installationMail({ smtp }),
  });
  return first.fallback ? [first, first.fallback] : [first];
}
