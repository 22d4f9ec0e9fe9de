import { setTimeout as sleep } from 'node:timers/promises';
import { Process } from './process.ts';

const FREE = /^Free again/m;
/** Stopping waits for the sends under way, which a test may be holding. */
const STOP_WITHIN_MS = 5000;

/**
 * A process that serves one installation after another, each with its own folder, database and services.
 * Only the loaded and compiled code is kept, which is most of a short-lived Belfry's work.
 */
export class WarmProcess extends Process {
  constructor() {
    const args = ['--min-semi-space-size=32', 'e2e/support/warm-belfry.js'];
    super(process.execPath, args, { NODE_ENV: 'production' }, { hasInput: true });
  }

  get isFree() {
    return this.isRunning && FREE.test(this.output);
  }

  serve(role: string, env: Record<string, string>) {
    this.output = this.errors = '';
    this.type(JSON.stringify({ role, env }));
    return this;
  }

  /** Belfry stops, and the process stays. */
  override stop() {
    if (!this.isFree) this.signal('SIGINT');
    return this.printed(FREE).then(
      () => 0,
      () => this.ended,
    );
  }
}

export class WarmPool {
  private readonly free: WarmProcess[] = [];

  lend() {
    return this.free.pop() ?? new WarmProcess();
  }

  /** A process that is slow to stop is killed. */
  async takeBack(lent: WarmProcess) {
    await Promise.race([lent.stop(), sleep(STOP_WITHIN_MS, null, { ref: false })]);
    if (lent.isFree) this.free.push(lent);
    else await lent.kill();
  }

  end() {
    for (const each of this.free) each.signal('SIGKILL');
  }
}
