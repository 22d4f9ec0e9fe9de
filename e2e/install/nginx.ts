import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Belfry } from '../support/belfry.ts';
import { hasApt, unpackedPackage } from '../support/debian.ts';
import { repository } from '../support/process.ts';

const INSTALLED = '/usr/sbin/nginx';

export const canRunNginx = hasApt || existsSync(INSTALLED);

interface Ports {
  /** Where nginx listens for each `server` of the manual, in order. */
  servers: number[];
  api: number;
  public: number;
}

/** Runs the manual's configuration, on other ports and without TLS. It ends with `belfry`. */
export function startNginx(belfry: Belfry, ports: Ports) {
  const manual = readFileSync(join(repository, 'docs/deploying.md'), 'utf8');
  const listening = [...ports.servers];
  const sites = /```nginx\n(.*?)```/s
    .exec(manual)![1]!
    .replace(
      /127\.0\.0\.1:400([01])/g,
      (_all, last) => `127.0.0.1:${last === '0' ? ports.api : ports.public}`,
    )
    .replace(/listen 443 ssl;/g, () => `listen 127.0.0.1:${listening.shift()};`)
    .replace(/ssl_certificate.*/g, '');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );

  const file = join(belfry.folder, 'nginx.conf');
  writeFileSync(
    file,
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
     http { access_log off; ${temporary.join(' ')}\n${sites} }`,
  );
  const program = existsSync(INSTALLED) ? INSTALLED : join(unpackedPackage('nginx'), INSTALLED);
  belfry.run(program, ['-e', 'stderr', '-p', belfry.folder, '-c', file]);
}
