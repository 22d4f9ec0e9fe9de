import { type ChildProcess, spawn } from 'node:child_process';
import { z } from 'zod';
import { line, required, text } from '../../platform/input.ts';
import type { Channel, Message, Outcome } from '../channel.ts';
import { redacted } from '../reply-detail.ts';
import { setting } from '../settings.ts';

const TIMEOUT_MS = 30_000;
const MAX_STDERR_LENGTH = 16_384;

const settings = z.object({
  program: setting(required(line(1000)), { label: 'Program', help: 'Its path. No shell reads it.' }),
  arguments: setting(z.array(text(4000)).max(100).default([]), { label: 'Arguments', secret: true }),
});
type Settings = z.infer<typeof settings>;

/** Not among `destinationChannels`: only the configuration file may name a program, never the API. */
export const script: Channel<Settings> = {
  kind: 'script',
  carriesData: true,
  label: 'Script',
  description: 'Runs a local program with the event as JSON on its standard input.',
  medium: 'chat',
  reachesPeople: false,
  settings,
  open: (command) => ({ concurrency: 4, send: (message) => run(command, message).catch(notStarted) }),
};

function run({ program, arguments: args }: Settings, message: Message): Promise<Outcome> {
  const { id, event, content, timeoutMs = TIMEOUT_MS } = message;
  return new Promise((resolve, reject) => {
    // Its own process group, so that a timeout also ends whatever it started.
    const child = spawn(program, args, {
      env: { PATH: process.env.PATH },
      stdio: ['pipe', 'ignore', 'pipe'],
      detached: true,
    });
    child.on('error', reject);
    if (child.pid === undefined) return;

    let stderr = '';
    const finish = (kind: 'sent' | 'retry', detail: string): void => {
      clearTimeout(deadline);
      child.stderr.destroy();
      resolve(kind === 'sent' ? { kind, detail } : { kind, unconfirmed: true, detail });
    };
    const deadline = setTimeout(() => {
      killGroup(child);
      finish('retry', `The program did not end within ${timeoutMs / 1000} s.`);
    }, timeoutMs);

    child.on('exit', (code) => code === 0 && finish('sent', 'Exit code 0'));
    child.on('close', (code, signal) => {
      const ending = signal ? `Ended by ${signal}` : `Exit code ${code}`;
      finish('retry', [ending, redacted(stderr, args)].filter(Boolean).join(': '));
    });
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
      if (stderr.length < MAX_STDERR_LENGTH) stderr += chunk;
    });
    // A program may end without reading its input.
    child.stdin.on('error', () => undefined);
    child.stdin.end(
      JSON.stringify({ id, ...event, title: content.title, text: content.text, url: content.url }),
    );
  });
}

function notStarted({ code }: NodeJS.ErrnoException): Outcome {
  return { kind: 'retry', detail: `The program did not start (${code}).` };
}

function killGroup({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(-pid, 'SIGKILL');
  } catch {
    // It ended just now.
  }
}
