import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { testDatabase } from './database.ts';

/** A new database behind a TCP relay, so that one test can take it away while others use the same cluster. */
export async function breakableDatabase() {
  const directUrl = await testDatabase();
  const { host, port, user, database } = new pg.Client(directUrl);
  const sockets = new Set<Socket>();
  let isHung = false;
  const server = createServer((near) => {
    const far = connect(`${host}/.s.PGSQL.${port}`);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from.setNoDelay());
      from.on('data', (bytes) => isHung || to.write(bytes));
      from.on('error', () => undefined).on('close', () => to.destroy());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address() as AddressInfo;

  function stop() {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(stop);
  return {
    url: `postgres://${user}@127.0.0.1:${address.port}/${database}`,
    directUrl,
    stop,
    hang: () => void (isHung = true),
    async comeBack() {
      isHung = false;
      if (!server.listening) await once(server.listen(address.port, '127.0.0.1'), 'listening');
    },
  };
}
