import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const repository = fileURLToPath(new URL('../..', import.meta.url));

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Waits until a program that was just started takes connections. */
export async function listening(port: number, program: Process) {
  const answers = () =>
    new Promise((resolve) => {
      const socket = connect(port, '127.0.0.1', () => resolve(socket.destroy()));
      socket.on('error', () => resolve(false));
    });
  for (let tries = 0; !(await answers()); tries++) {
    if (tries > 400 || !program.isRunning) throw new Error(`Nothing listens on ${port}: ${program.output}`);
    await sleep(50);
  }
}

/** A program in a process group of its own, as a terminal would start it. */
export class Process {
  /** Standard output and standard error together. */
  output = '';
  errors = '';
  /** The exit status, or null after a signal. */
  readonly ended: Promise<number | null>;
  private readonly child;

  constructor(program: string, args: string[], env: Record<string, string>, { hasInput = false } = {}) {
    // The settings of whoever runs the tests must not reach the program.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(BELFRY_|PG|DATABASE_URL$)/.test(name),
    );
    this.child = spawn(program, args, {
      cwd: repository,
      env: { ...Object.fromEntries(inherited), FORCE_COLOR: undefined, ...env },
      stdio: [hasInput ? 'pipe' : 'ignore', 'pipe', 'pipe'],
      detached: true,
    });
    this.child.stdin?.on('error', () => undefined);
    this.child.stdout.setEncoding('utf8').on('data', (text) => (this.output += text));
    this.child.stderr.setEncoding('utf8').on('data', (text) => {
      this.output += text;
      this.errors += text;
    });
    this.ended = once(this.child, 'close').then(([status]) => status);
  }

  get pid() {
    return this.child.pid!;
  }

  get isRunning() {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  /** The structured log lines so far. A line's name is in `msg`. */
  get logged(): Record<string, unknown>[] {
    return (this.output.match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line));
  }

  /** Waits for something on standard output, and fails if the program ends first. */
  printed(pattern: RegExp) {
    return new Promise<void>((resolve, reject) => {
      const check = () => {
        if (!pattern.test(this.output)) return;
        this.child.stdout.off('data', check);
        resolve();
      };
      this.child.stdout.on('data', check);
      check();
      void this.ended.then(() => reject(new Error(`It ended without printing ${pattern}:\n${this.output}`)));
    });
  }

  /** Writes a line to standard input. One that comes too late is dropped. */
  protected type(line: string) {
    this.child.stdin.write(`${line}\n`);
  }

  /** Signals the whole group, as a terminal does. */
  signal(name: NodeJS.Signals) {
    if (this.isRunning) process.kill(-this.pid, name);
  }

  /** Ctrl-C. */
  stop() {
    this.signal('SIGINT');
    return this.ended;
  }

  kill() {
    this.signal('SIGKILL');
    return this.ended;
  }
}
