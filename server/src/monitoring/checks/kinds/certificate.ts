import type { DetailedPeerCertificate } from 'node:tls';
import { z } from 'zod';
import { wholeNumber } from '../../../platform/input.ts';
import { DAY_MS } from '../../../platform/time.ts';
import { caCertificate, host, port, timeoutSeconds, withDefault } from './fields.ts';
import type { CheckKind } from './kind.ts';
import { connectSecurely } from './tls.ts';

const input = z.object({
  host,
  port: withDefault(port, 443),
  minDays: withDefault(wholeNumber(0, 365), 14),
  caCertificate,
  timeoutSeconds,
});
type Settings = z.infer<typeof input>;

export const certificate: CheckKind<Settings, Settings> = {
  input,
  usualEverySeconds: 3600,
  settle: (given) => given,
  show: (settings) => settings,
  caller: {
    field: 'host',
    endpoint: (given) => given,
    unanswered: 'FAILING',
    timeoutSeconds: (settings) => settings.timeoutSeconds,
    async call(settings, run) {
      const socket = await connectSecurely(settings, settings.caCertificate, run);
      const [own, ...ofIssuers] = expiries(socket.getPeerCertificate(true));
      // The handshake has succeeded, so it did without any issuer that has already expired.
      const end = Math.min(own!, ...ofIssuers.filter((expiry) => expiry > +run.now));
      const days = Math.floor((end - +run.now) / DAY_MS);
      const which = end === own ? 'The certificate' : "An issuer's certificate";
      const day = new Date(end).toISOString().slice(0, 10);
      return {
        outcome: days < settings.minDays ? 'FAILING' : 'PASSING',
        message: `${which} expires on ${day}, in ${days} ${days === 1 ? 'day' : 'days'}.`,
      };
    },
  },
};

/** From the server's own certificate up to the root, which is its own issuer. */
function expiries(leaf: DetailedPeerCertificate): number[] {
  const chain = new Set([leaf]);
  for (const { issuerCertificate } of chain) if (issuerCertificate) chain.add(issuerCertificate);
  return [...chain].map((link) => Date.parse(link.valid_to));
}
