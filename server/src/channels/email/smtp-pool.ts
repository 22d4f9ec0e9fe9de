import type { Clock } from '../../platform/clock.ts';
import type { HttpClient } from '../../platform/http/client.ts';
import type { SmtpAccount } from './smtp-account.ts';
import { SmtpFailure, SmtpSession } from './smtp-session.ts';

/** How long we believe that a server allows no more connections than it has accepted. */
const SERVER_LIMIT_MS = 60_000;

/** Reuses connections, and hides what only concerns one of them: its age, and the server's limits on them. */
export class SmtpPool {
  private readonly idle: SmtpSession[] = [];
  private readonly waiting: (() => void)[] = [];
  private inUse = 0;
  private serverLimit = { connections: 0, until: 0 };
  private isClosed = false;

  constructor(
    private readonly settings: SmtpAccount,
    private readonly size: number,
    private readonly clock: Clock,
    /** Keeps a project's admin from reaching private networks through a mail server's address. */
    private readonly guard: HttpClient | null,
  ) {}

  /** Resolves with the server's reply, or rejects with an `SmtpFailure`. */
  async send(from: string, to: string, mime: Buffer, timeoutMs?: number, wantsNew = false): Promise<string> {
    const session = await this.acquire(wantsNew, timeoutMs);
    const wasUsed = session.isUsed;
    try {
      return await session.send(from, to, mime, timeoutMs);
    } catch (failure) {
      if (!wasUsed || !isWornOut(failure)) {
        await session.reset();
        throw failure;
      }
      session.quit();
    } finally {
      this.release(session);
    }
    return this.send(from, to, mime, timeoutMs, true);
  }

  /** Mails under way are finished first. */
  close(): void {
    this.isClosed = true;
    for (const session of this.idle.splice(0)) session.quit();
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
      const others = this.inUse - 1 + this.idle.filter(({ isOpen }) => isOpen).length;
      const isOneTooMany = others > 0 && failure instanceof SmtpFailure && failure.replyCode === 421;
      if (isOneTooMany)
        this.serverLimit = { connections: others, until: this.clock.now().getTime() + SERVER_LIMIT_MS };
      this.release(session);
      if (isOneTooMany) return this.acquire(false, timeoutMs);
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
    if (session?.isOpen && !this.isClosed && this.idle.length < this.size) this.idle.push(session);
    else session?.quit();
    this.waiting.shift()?.();
  }

  /** One more than the size, so that an urgent mail can pass a fan-out. */
  private limit(): number {
    return this.clock.now().getTime() < this.serverLimit.until ? this.serverLimit.connections : this.size + 1;
  }
}

/** The server has closed this connection, or takes no more mails on it, and cannot have got this one. */
function isWornOut(failure: unknown): boolean {
  if (!(failure instanceof SmtpFailure) || failure.stage !== 'envelope') return false;
  if (failure.code === 'EENVELOPE') return failure.command === 'MAIL FROM' || failure.replyCode === 421;
  return failure.code !== 'ETIMEDOUT';
}
