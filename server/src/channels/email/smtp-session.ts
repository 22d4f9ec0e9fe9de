import { isIP } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import type { NodemailerError } from 'nodemailer/lib/errors';
import SMTPConnection, { type SMTPConnectionAuth } from 'nodemailer/lib/smtp-connection';
import { OAuthError } from './oauth-login.ts';
import type { SmtpAccount } from './smtp-account.ts';

const CONNECT_TIMEOUT_MS = 10_000;
/** Generous, because giving up on a mail that the server is still checking means sending it twice. */
const SEND_TIMEOUT_MS = 60_000;
const ASK_TIMEOUT_MS = 10_000;
const RESET_TIMEOUT_MS = 5000;
const IDLE_MS = 15_000;

/** How far a mail got. From `data` on, the server may have it even if it never says so. */
export type Stage = 'connect' | 'envelope' | 'data';

export class SmtpFailure extends Error {
  readonly code?: string;
  /** The command that was refused, such as `RCPT TO`. */
  readonly command?: string;
  readonly reply?: string;
  readonly replyCode?: number;

  constructor(
    readonly stage: Stage,
    cause: NodemailerError,
  ) {
    super(cause.message, { cause });
    this.code = cause.code;
    this.command = cause.command;
    this.reply = cause.response;
    this.replyCode = cause.responseCode;
  }
}

type Done<Result> = (error?: NodemailerError | null, result?: Result) => void;

/** One connection, with a deadline on every step. Its methods reject with an `SmtpFailure`. */
export class SmtpSession {
  isOpen = true;
  isUsed = false;
  /** Refusals and questions since it last carried a mail. */
  fruitless = 0;
  private stage: Stage = 'connect';
  private readonly connection: SMTPConnection;
  private failStep?: Done<never>;
  private readonly idleTimer = setTimeout(() => this.failStep || this.quit(), IDLE_MS).unref();

  /** With an `address`, it connects there, and still expects the host's certificate. */
  constructor(
    private readonly settings: SmtpAccount,
    address?: string,
  ) {
    const { host, port, tls, ca, ehloName } = settings;
    this.connection = new SMTPConnection({
      host: address ?? host,
      servername: isIP(host) ? undefined : host,
      port,
      name: ehloName,
      secure: tls === 'implicit',
      requireTLS: tls === 'starttls',
      ignoreTLS: tls === 'none',
      tls: ca ? { ca } : {},
      // Without it, "localhost" does not resolve on a machine that has only a loopback interface.
      allowInternalNetworkInterfaces: true,
      socketCloseTimeout: 1000,
    });
    this.connection.on('error', (error: NodemailerError) => this.failStep?.(error));
    this.connection.once('end', () => {
      this.isOpen = false;
      clearTimeout(this.idleTimer);
      // If the server gave a reason, nodemailer reports it just after this event.
      queueMicrotask(() => this.failStep?.(new Error('The server closed the connection')));
    });
  }

  async connect(timeoutMs = CONNECT_TIMEOUT_MS): Promise<void> {
    const { user, password, oauthLogin } = this.settings;
    try {
      await this.step(timeoutMs, (done) => this.connection.connect(done));
      const authenticate = (auth: SMTPConnectionAuth): Promise<unknown> =>
        this.step(timeoutMs, (done) => this.connection.login(auth, done));
      if (oauthLogin) await oauthLogin.logIn(authenticate);
      else if (user) await authenticate({ user, pass: password ?? '' });
    } catch (failure) {
      this.connection.close();
      throw failure instanceof OAuthError ? new SmtpFailure('connect', failure) : failure;
    }
  }

  /** Resolves with the server's reply. */
  async send(from: string, to: string, mime: Buffer, timeoutMs = SEND_TIMEOUT_MS): Promise<string> {
    this.stage = 'envelope';
    this.isUsed = true;
    // nodemailer pipes the mail once the server has asked for it, and gives no other sign of that. A whole
    // Readable would cost a tenth of the send.
    const data = {
      pipe: (toServer: Writable): void => {
        this.stage = 'data';
        this.gatherWrites();
        toServer.end(mime);
      },
    } as Readable;
    const sent = await this.step<{ response: string }>(timeoutMs, (done) =>
      this.connection.send({ from, to }, data, done),
    );
    this.fruitless = 0;
    return sent.response;
  }

  /** Names a recipient, and resolves with the server's reply. No mail is sent. */
  async ask(from: string, to: string): Promise<string> {
    this.stage = 'envelope';
    this.isUsed = true;
    const international = /[^ -~]/.test(from + to) ? ' SMTPUTF8' : '';
    await this.command('MAIL FROM', `<${from}>${international}`);
    const reply = await this.command('RCPT TO', `<${to}>`);
    await this.reset();
    return reply;
  }

  /** Makes the connection ready for another mail after a refusal, or closes it. */
  async reset(): Promise<void> {
    this.fruitless += 1;
    await this.step(RESET_TIMEOUT_MS, (done) => this.connection.reset(done)).catch(() =>
      this.connection.close(),
    );
  }

  quit(): void {
    if (this.isOpen) this.connection.quit();
    this.connection.close();
  }

  /** nodemailer has no public way to stop after the envelope. */
  private command(command: string, argument: string): Promise<string> {
    const connection = this.connection as unknown as {
      _responseActions: ((reply: string) => void)[];
      _sendCommand(line: string): void;
    };
    return this.step(ASK_TIMEOUT_MS, (done) => {
      connection._responseActions.push((response) => {
        const refusal = { code: 'EENVELOPE', command, response, responseCode: parseInt(response, 10) };
        done(response.startsWith('2') ? null : Object.assign(new Error(response), refusal), response);
      });
      connection._sendCommand(`${command}:${argument.replace(/[\r\n]/g, '')}`);
    });
  }

  /** nodemailer writes a mail and its closing dot apart, and writing is the dearest part of a send. */
  private gatherWrites(): void {
    const socket = this.connection._socket;
    if (!socket) return;
    socket.cork();
    // By then the other connections have their mails ready too, and writes in a row are cheaper than scattered ones.
    setImmediate(() => socket.uncork());
  }

  private step<Result>(timeoutMs: number, start: (done: Done<Result>) => void): Promise<Result> {
    return new Promise((resolve, reject) => {
      const deadline = setTimeout(() => {
        done(Object.assign(new Error(`No answer within ${timeoutMs / 1000} s`), { code: 'ETIMEDOUT' }));
        this.connection.close();
      }, timeoutMs);
      const done: Done<Result> = (error, result) => {
        if (this.failStep !== done) return;
        this.failStep = undefined;
        clearTimeout(deadline);
        if (this.isOpen) this.idleTimer.refresh();
        if (error) reject(new SmtpFailure(this.stage, error));
        else resolve(result!);
      };
      this.failStep = done;
      start(done);
    });
  }
}
