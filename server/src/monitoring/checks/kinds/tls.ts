import { once } from 'node:events';
import { isIP } from 'node:net';
import { connect, createSecureContext, type SecureContext, type TLSSocket } from 'node:tls';
import type { Endpoint } from '../../../platform/http/client.ts';
import { BadAnswer, type Run } from './kind.ts';

const faults: Record<string, string> = {
  CERT_HAS_EXPIRED: 'The certificate has expired',
  CERT_NOT_YET_VALID: 'The certificate is not valid yet',
  ERR_TLS_CERT_ALTNAME_INVALID: 'The certificate is for another host',
};

let usualTrust: SecureContext | undefined;

/** Makes a whole handshake each time, since a resumed session would not show the certificate. */
export async function connectSecurely(
  endpoint: Endpoint,
  ca: string | null,
  { http, signal }: Run,
): Promise<TLSSocket> {
  const { host } = endpoint;
  const socket = connect({
    socket: await http.connect(endpoint, signal),
    host,
    servername: isIP(host) ? undefined : host,
    secureContext: ca ? createSecureContext({ ca }) : (usualTrust ??= createSecureContext()),
  });
  socket.on('error', () => undefined);
  try {
    await once(socket, 'secureConnect', { signal });
    return socket;
  } catch (error) {
    if (!socket.authorizationError) throw error;
    const code = String(socket.authorizationError);
    throw new BadAnswer(`${faults[code] ?? 'The certificate is not trusted'} (${code}).`);
  }
}
