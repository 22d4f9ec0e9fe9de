import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Belfry, expect } from '../support/belfry.ts';
import { hasApt, unpackedPackage } from '../support/debian.ts';
import { freePort } from '../support/process.ts';

const INSTALLED = '/usr/bin/prometheus-alertmanager';

export const canRunAlertmanager = hasApt || existsSync(INSTALLED);

/** The installed program, or else the one in Debian's package. */
function command(folder: string) {
  if (existsSync(INSTALLED)) return [INSTALLED];

  // Debian compiles in where the templates are installed, and no option moves them. A copy in which
  // that path is relative, at the same length, finds them in the unpacked package.
  const unpacked = unpackedPackage('prometheus-alertmanager');
  const relocated = readFileSync(join(unpacked, INSTALLED), 'latin1').replaceAll(
    '/usr/share/prometheus/alertmanager',
    'usr//share/prometheus/alertmanager',
  );
  const program = join(folder, 'alertmanager');
  writeFileSync(program, relocated, { encoding: 'latin1', mode: 0o755 });
  return ['env', `--chdir=${unpacked}`, program];
}

/** On loopback, without clustering, and repeating every second. It ends with `belfry`. */
export async function startAlertmanager(belfry: Belfry, webhookUrl: string) {
  const config = join(belfry.folder, 'alertmanager.yml');
  const timing = { group_wait: '0s', group_interval: '1s', repeat_interval: '1s' };
  const route = { receiver: 'belfry', group_by: ['alertname'], ...timing };
  writeFileSync(
    config,
    JSON.stringify({ route, receivers: [{ name: 'belfry', webhook_configs: [{ url: webhookUrl }] }] }),
  );

  const address = `127.0.0.1:${await freePort()}`;
  const [program, ...args] = command(belfry.folder);
  const running = belfry.run(program, [
    ...args,
    `--config.file=${config}`,
    `--storage.path=${join(belfry.folder, 'alertmanager-data')}`,
    `--web.listen-address=${address}`,
    '--cluster.listen-address=',
  ]);
  await expect.poll(() => running.output).toContain('Listening on');

  return {
    /** As Prometheus would. An alert with an `endsAt` that has passed is resolved. */
    async post(alerts: object[]) {
      const response = await fetch(`http://${address}/api/v2/alerts`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(alerts),
      });
      expect(response.status, await response.text()).toBe(200);
    },
    async notifications() {
      const metrics = await (await fetch(`http://${address}/metrics`)).text();
      return Number(/^alertmanager_notifications_total\{integration="webhook"\} (\d+)/m.exec(metrics)![1]);
    },
  };
}
