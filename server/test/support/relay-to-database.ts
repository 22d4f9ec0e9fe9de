import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import pg from 'pg';

/** A TCP relay to a database of a private cluster, so that one test can take it away while others use the cluster. */
export async function linkTo(directUrl: string, observe?: (near: Socket, far: Socket) => void) {
  const { host, port, user, database } = new pg.Client(directUrl);
  const sockets = new Set<Socket>();
  let isHung = false;
  const server = createServer((near) => {
    const far = connect(`${host}/.s.PGSQL.${port}`);
    observe?.(near, far);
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
  return {
    url: `postgres://${user}@127.0.0.1:${address.port}/${database}`,
    directUrl,
    port: address.port,
    stop,
    hang: () => void (isHung = true),
    async comeBack() {
      isHung = false;
      if (!server.listening) await once(server.listen(address.port, '127.0.0.1'), 'listening');
    },
  };
}
