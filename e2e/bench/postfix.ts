import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { hasApt, unpackedPackage } from '../support/debian.ts';
import { freePort, listening, Process } from '../support/process.ts';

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
  await listening(port, sink);
  return { port, process: sink };
}
