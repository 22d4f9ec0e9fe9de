import type { CheckSettingsFragment as Check } from '../../../generated/graphql.ts';
import { spanOf } from '../words.ts';

export const kinds = {
  http: { label: 'HTTP', everySeconds: 60 },
  tcp: { label: 'TCP', everySeconds: 60 },
  certificate: { label: 'Certificate', everySeconds: 3600 },
  heartbeat: { label: 'Heartbeat', everySeconds: 60 },
  prometheus: { label: 'Prometheus query', everySeconds: 60 },
};

export type Kind = keyof typeof kinds;

export function kindOf(check: Check): Kind {
  return (Object.keys(kinds) as Kind[]).find((kind) => check[kind])!;
}

/** What it looks at, in one line. */
export function targetOf({ http, tcp, certificate, heartbeat, prometheus }: Check): string {
  if (http) return `${http.method} ${http.url}`;
  if (prometheus) return prometheus.query;
  if (heartbeat) {
    const { periodSeconds, graceSeconds } = heartbeat;
    return `A ping every ${spanOf(periodSeconds / 60)}${graceSeconds ? `, up to ${spanOf(graceSeconds / 60)} late` : ''}`;
  }
  const { host, port } = (tcp ?? certificate)!;
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}
