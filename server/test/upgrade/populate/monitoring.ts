import { expect } from 'vitest';
import { rollUpResults } from '../../../src/monitoring/history/roll-up.ts';
import { copyShownTimes } from '../../../src/monitoring/history/shown.ts';
import { DAY_MS } from '../../../src/platform/time.ts';
import { TestClock } from '../../support/clock.ts';
import type { Installation } from './installation.ts';

/** Monitors, checks, alerts and custom events. Gives a heartbeat's URL. */
export async function addMonitoring({ set, app, receiver, visitor, services }: Installation) {
  // First, so that the other monitors' results stay as they came.
  await set('monitorCreate', { key: 'queue', name: 'Queue length', threshold: 100 });
  for (const value of [12, 15, 11]) await set('monitorReport', { monitor: 'queue', value });
  const nextMonth = new TestClock();
  nextMonth.advance(40 * DAY_MS);
  await rollUpResults({ ...services, clock: nextMonth });

  await set('customEventTypeDeclare', { type: 'certificate_issued' });
  await set('customEventPublish', { type: 'certificate_issued', data: { domain: 'www.example.com' } });
  await set('monitorCreate', { key: 'checkout', name: 'Checkout', component: 'web', failuresToOpen: 1 });
  await set('monitorReport', { monitor: 'checkout', outcome: 'FAILING' });
  const source = await set('alertSourceCreate', { name: 'Prometheus', kind: 'ALERTMANAGER' }, 'url');
  const alert = { status: 'firing', labels: { alertname: 'DiskFull' }, fingerprint: 'f1' };
  const group = { version: '4', groupKey: 'disks', status: 'firing', alerts: [alert] };
  await app.inject({ method: 'POST', url: new URL(source.url).pathname, body: group });

  const nightly = { key: 'nightly', name: 'Nightly job', check: { heartbeat: { periodSeconds: 86_400 } } };
  const { heartbeatUrl } = await set('monitorCreate', nightly, 'heartbeatUrl');
  await visitor.get(heartbeatUrl);

  const http = {
    url: (await receiver()).url('/health'),
    headers: [{ name: 'X-Probe', value: 'belfry' }],
    secretsOverHttp: true,
  };
  await set('monitorCreate', {
    key: 'site',
    name: 'Site',
    component: 'api',
    showResponseTime: true,
    check: { http },
  });
  await expect
    .poll(() => services.db.monitorCheck.count({ where: { monitor: { key: 'site' } } }))
    .toBeGreaterThan(0);
  await copyShownTimes(services);

  return heartbeatUrl as string;
}
