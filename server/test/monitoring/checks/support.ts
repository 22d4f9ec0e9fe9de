import { once } from 'node:events';
import type { AddressInfo, Server, Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { checkerOf } from '../../../src/monitoring/checks/checker.ts';
import { startDueChecks } from '../../../src/monitoring/checks/schedule.ts';
import { project, type TestWorld } from '../../support/world.ts';

/** Lets a server listen until the test ends, and gives its port. */
export async function serve(server: Server, host = '127.0.0.1') {
  const sockets: Socket[] = [];
  server.on('connection', (socket: Socket) => sockets.push(socket.on('error', () => undefined)));
  await once(server.listen(0, host), 'listening');
  onTestFinished(() => {
    server.close();
    sockets.forEach((socket) => socket.destroy());
  });
  return (server.address() as AddressInfo).port;
}

export async function checkNow({ attempt }: TestWorld, check: object | undefined, rest: object = {}) {
  const input = { project, check, ...rest };
  const { result, userErrors } = await attempt(
    'monitorCheckNow',
    input,
    'result { outcome value message responseMs }',
  );
  return result ?? userErrors[0];
}

/** Moves the clock, and does what a worker would then do. */
export async function roundAfter({ services }: TestWorld, seconds: number) {
  services.clock.advance(seconds * 1000);
  await startDueChecks(services);
  await checkerOf(services).settled();
}

/** A monitor's results, oldest first. */
export function resultsOf({ services }: TestWorld, key = 'checkout') {
  return services.db.monitorCheck.findMany({ where: { monitor: { key } }, orderBy: { id: 'asc' } });
}

export async function outcomesOf(world: TestWorld, key?: string) {
  return (await resultsOf(world, key)).map(({ outcome }) => outcome);
}
