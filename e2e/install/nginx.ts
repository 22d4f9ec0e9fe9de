import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Belfry } from '../support/belfry.ts';
import { hasApt, unpackedPackage } from '../support/debian.ts';
import { freePort, listening, repository } from '../support/process.ts';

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
  const unused = [...ports.servers];
  const sites = /```nginx\n(.*?)```/s
    .exec(manual)![1]!
    .replace(
      /127\.0\.0\.1:400([01])/g,
      (_all, last) => `127.0.0.1:${last === '0' ? ports.api : ports.public}`,
    )
    .replace(/listen 443 ssl;/g, () => `listen 127.0.0.1:${unused.shift()};`)
    .replace(/ssl_certificate.*/g, '');
  runNginx(belfry, sites);
}

/** Serves a folder as a plain static host does, and gives its origin. It ends with `belfry`. */
export async function serveFolder(belfry: Belfry, folder: string) {
  const port = await freePort();
  const types = 'text/html html; text/javascript js; application/json json; image/svg+xml svg;';
  const site = `server { listen 127.0.0.1:${port}; root ${folder}; types { ${types} } sendfile on; tcp_nopush on; }`;
  await listening(port, runNginx(belfry, site));
  return `http://127.0.0.1:${port}`;
}

function runNginx(belfry: Belfry, sites: string) {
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
  return belfry.run(program, ['-e', 'stderr', '-p', belfry.folder, '-c', file]);
}
