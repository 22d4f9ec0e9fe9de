import type { HttpClient } from '../../platform/http/client.ts';
import type { SmtpAccount } from './smtp-account.ts';
import { rateWords } from './smtp-outcome.ts';
import { SmtpFailure, SmtpSession } from './smtp-session.ts';

/** Postfix delays every answer by a second after ten errors, and a pipelined refusal counts as two. */
const MOST_FRUITLESS = 4;

/** Reuses connections, and hides what only concerns one of them: its age, and the server's patience with it. */
export class SmtpPool {
  private readonly idle: SmtpSession[] = [];
  private readonly waiting: (() => void)[] = [];
  private inUse = 0;
  private allowed = Infinity;

  constructor(
    private readonly settings: SmtpAccount,
    private readonly size: number,
    /** Keeps a project's admin from reaching private networks through a mail server's address. */
    private readonly guard: HttpClient | null,
  ) {}

  /** Resolves with the server's reply, or rejects with an `SmtpFailure`. */
  async use(
    work: (session: SmtpSession) => Promise<string>,
    connectTimeoutMs?: number,
    wantsNew = false,
  ): Promise<string> {
    const session = await this.acquire(wantsNew, connectTimeoutMs);
    const wasUsed = session.isUsed;
    try {
      return await work(session);
    } catch (failure) {
      if (!wasUsed || !isWornOut(failure)) {
        await session.reset();
        throw failure;
      }
      session.quit();
    } finally {
      this.release(session);
    }
    return this.use(work, connectTimeoutMs, true);
  }

  /** Mails under way are finished first. */
  limitTo(connections: number): void {
    this.allowed = connections;
    while (this.idle.length > 0 && this.idle.length + this.inUse > connections) this.idle.shift()?.quit();
  }

  close(): void {
    this.limitTo(0);
  }

  private async acquire(wantsNew: boolean, timeoutMs?: number): Promise<SmtpSession> {
    while (this.inUse >= this.limit()) await new Promise<void>((wake) => this.waiting.push(wake));
    this.inUse++;
    if (wantsNew) this.takeIdle()?.quit();
    const reused = wantsNew ? undefined : this.takeIdle();
    if (reused) return reused;

    let session: SmtpSession | undefined;
    try {
      session = new SmtpSession(this.settings, await this.checkedAddress());
      await session.connect(timeoutMs);
      return session;
    } catch (failure) {
      this.release(session);
      throw failure;
    }
  }

  private async checkedAddress(): Promise<string | undefined> {
    return this.guard?.addressOf(this.settings.host).catch((error: Error) => {
      throw new SmtpFailure('connect', error);
    });
  }

  /** The most recently used comes first, so that those we can do without fall idle and close. */
  private takeIdle(): SmtpSession | undefined {
    let session = this.idle.pop();
    while (session && !session.isOpen) session = this.idle.pop();
    return session;
  }

  private release(session?: SmtpSession): void {
    this.inUse--;
    const hasRoom = this.idle.length < this.size && this.idle.length + this.inUse < this.allowed;
    if (session?.isOpen && session.fruitless < MOST_FRUITLESS && hasRoom) this.idle.push(session);
    else session?.quit();
    this.waiting.shift()?.();
  }

  /** One more than the size, so that an urgent mail can pass a fan-out. */
  private limit(): number {
    return Math.max(Math.min(this.size + 1, this.allowed), 1);
  }
}

/** The server has closed this connection, or takes no more mails on it, and cannot have got this one. */
function isWornOut(failure: unknown): boolean {
  if (!(failure instanceof SmtpFailure) || failure.stage !== 'envelope') return false;
  const { code, command, reply = '', replyCode = 0 } = failure;
  if (code !== 'EENVELOPE') return code !== 'ETIMEDOUT';
  if (replyCode === 421) return true;
  if (command !== 'MAIL FROM') return false;
  // A new connection would only meet a limit on our rate again.
  return (
    replyCode >= 500 || !rateWords.test(reply) || /session|(this|one|per|single) connection/i.test(reply)
  );
}
