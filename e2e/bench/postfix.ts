import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasApt, unpackedPackage } from '../support/debian.ts';
import { freePort, Process } from '../support/process.ts';

/** Runs one of Postfix's test programs: the installed one, or else from Debian's package, unpacked and never installed. */
export function postfixProgram(name: 'smtp-sink' | 'smtp-source', args: string[]) {
  const installed = ['/usr/sbin', '/usr/libexec/postfix']
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (installed) return new Process(installed, args, {});
  const unpacked = unpackedPackage('postfix');
  return new Process(join(unpacked, 'usr/sbin', name), args, {
    LD_LIBRARY_PATH: join(unpacked, 'usr/lib/postfix'),
  });
}

export function canRunPostfix() {
  return hasApt || ['/usr/sbin/smtp-sink', '/usr/libexec/postfix/smtp-sink'].some(existsSync);
}

export async function startSink() {
  const port = await freePort();
  const asUser = process.getuid?.() === 0 ? ['-u', 'nobody'] : [];
  const sink = postfixProgram('smtp-sink', [...asUser, `127.0.0.1:${port}`, '1024']);
  for (let tries = 0; !(await answers(port)); tries++) {
    if (tries > 100) throw new Error(`smtp-sink did not start: ${sink.output}`);
    await sleep(50);
  }
  return { port, process: sink };
}

function answers(port: number) {
  return new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(socket.end()));
    socket.on('error', () => resolve(false));
  });
}
