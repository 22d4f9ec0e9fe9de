import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';

const secure = helmet({
  // Pages set a policy of their own. HSTS binds a whole host, so it is left to the proxy that holds the certificate.
  contentSecurityPolicy: {
    useDefaults: false,
    directives: { defaultSrc: "'none'", frameAncestors: "'none'" },
  },
  strictTransportSecurity: false,
  // No address leaves the site, and unlike "no-referrer" it keeps the Origin on our own requests.
  referrerPolicy: { policy: 'same-origin' },
  xFrameOptions: { action: 'deny' },
  // These speak only to Internet Explorer, Flash, and filters that browsers have removed.
  xDownloadOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
});

/** Helmet is asked once. Headers that it set on each response would put Node.js on a slower path. */
export function sendSecurityHeaders(app: FastifyInstance): void {
  const sample = new ServerResponse(new IncomingMessage(new Socket()));
  secure(sample.req, sample, () => undefined);
  const headers = { ...sample.getHeaders() };
  app.addHook('onRequest', (_request, reply, done) => {
    reply.headers(headers);
    done();
  });
}
