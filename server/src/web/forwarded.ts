import { isIP } from 'node:net';
import type { FastifyInstance } from 'fastify';

/**
 * Some proxies write `203.0.113.8:5000` or `[2001:db8::8]:5000` in X-Forwarded-For. With its port, each connection
 * would count as a new client, and a trusted proxy further along the chain would not be recognised.
 */
export function dropForwardedPorts(app: FastifyInstance): void {
  app.addHook('onRequest', ({ raw: { headers } }, _reply, done) => {
    const hops = headers['x-forwarded-for'];
    if (typeof hops === 'string') headers['x-forwarded-for'] = hops.split(',').map(addressIn).join(',');
    done();
  });
}

function addressIn(hop: string): string {
  const written = hop.trim();
  return isIP(written) ? written : written.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
}
