import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, Process, repository } from '../support/process.ts';

const unpacked = join(repository, 'node_modules/.cache/postfix');

/** Runs one of Postfix's test programs: the installed one, or else from Debian's package, unpacked and never installed. */
export function postfixProgram(name: 'smtp-sink' | 'smtp-source', args: string[]) {
  const installed = ['/usr/sbin', '/usr/libexec/postfix']
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (installed) return new Process(installed, args, {});
  const program = join(unpacked, 'usr/sbin', name);
  if (!existsSync(program)) unpack();
  return new Process(program, args, { LD_LIBRARY_PATH: join(unpacked, 'usr/lib/postfix') });
}

export function canRunPostfix() {
  return ['/usr/sbin/smtp-sink', '/usr/libexec/postfix/smtp-sink', '/usr/bin/apt-get'].some(existsSync);
}

function unpack() {
  mkdirSync(unpacked, { recursive: true });
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd: unpacked, stdio: 'pipe' });
  if (process.getuid?.() === 0) run('apt-get', 'update');
  run('apt-get', 'download', 'postfix');
  run(
    'dpkg-deb',
    '--extract',
    readdirSync(unpacked).find((file) => file.endsWith('.deb'))!,
    '.',
  );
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
