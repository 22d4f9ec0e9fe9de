import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { once } from 'node:events';
import { join } from 'node:path';
import { type Belfry, expect } from '../support/belfry.ts';
import { unpackedPackage } from '../support/debian.ts';
import { freePort } from '../support/process.ts';

/**
 * Debian's PgBouncer with its default settings, before a database on loopback. It demands TLS, with a certificate
 * that it signed itself. Its databases are named `session` and `transaction`, after their modes. It ends with `belfry`.
 */
export async function startPgBouncer(belfry: Belfry, databaseUrl: string) {
  const { port: databasePort, username, pathname } = new URL(databaseUrl);
  const [folder, port] = [join(belfry.folder, 'pgbouncer'), await freePort()];
  mkdirSync(folder);
  const [key, certificate, users, file] = ['key.pem', 'ca.pem', 'users', 'ini'].map((name) =>
    join(folder, name),
  );
  const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost'.split(
    ' ',
  );
  execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'pipe' });
  // It refuses to run as root.
  const asNobody = process.getuid!() === 0 ? ['--user', 'nobody'] : [];
  for (const path of [belfry.folder, key]) chmodSync(path, 0o755);

  const target = `host=127.0.0.1 port=${databasePort} dbname=${pathname.slice(1)}`;
  writeFileSync(users, `"${username}" ""\n`);
  const lines = [
    '[databases]',
    ...['session', 'transaction'].map((mode) => `${mode} = ${target} pool_mode=${mode}`),
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    `auth_file = ${users}`,
    'default_pool_size = 26',
    'client_tls_sslmode = require',
    `client_tls_key_file = ${key}`,
    `client_tls_cert_file = ${certificate}`,
  ];
  writeFileSync(file, `${lines.join('\n')}\n`);

  const libraries = ['libc-ares2', 'libevent-2.1-7'].flatMap((name) => {
    const lib = join(unpackedPackage(name), 'usr/lib');
    return readdirSync(lib).map((architecture) => join(lib, architecture));
  });
  const program = join(unpackedPackage('pgbouncer'), 'usr/sbin/pgbouncer');
  belfry.run(program, [...asNobody, file], { LD_LIBRARY_PATH: libraries.join(':') });
  await expect(async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect').finally(() => socket.destroy());
  }).toPass({ timeout: 20_000 });

  return {
    certificate,
    url: (mode: string, query: string) => `postgres://${username}@localhost:${port}/${mode}?${query}`,
  };
}
