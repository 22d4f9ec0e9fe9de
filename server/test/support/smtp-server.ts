import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer, type SMTPServerSession } from 'smtp-server';

export class ReceivedMail {
  private parsed?: Promise<Email>;

  constructor(
    /** `from` and `to` are the envelope's. */
    readonly from: string,
    readonly to: string,
    readonly raw: Buffer,
    readonly session: { id: string; secure: boolean; user?: string },
  ) {}

  /** One header, unfolded but not decoded. Quick enough to call on thousands of mails. */
  header(name: string): string | undefined {
    const head = this.raw.toString('latin1', 0, this.raw.indexOf('\r\n\r\n')).replace(/\r\n(?=[ \t])/g, '');
    return new RegExp(`^${name}: *(.*)$`, 'im').exec(head)?.[1];
  }

  parse(): Promise<Email> {
    return (this.parsed ??= PostalMime.parse(this.raw));
  }
}

/** A refusal such as `550 5.1.1 No such user`, `hang up`, or nothing to accept. A promise holds the answer back. */
type Reply = string | undefined | void | Promise<string | undefined | void>;

export interface SmtpScript {
  connect?(): Reply;
  login?(user: string, password: string): Reply;
  /** `earlierMails` counts those on the same connection. */
  sender?(address: string, earlierMails: number): Reply;
  recipient?(address: string): Reply;
  /** Runs once the mail is in `mails`. A refusal takes it out again; `hang up` leaves it there, unanswered. */
  data?(mail: ReceivedMail): Reply;
}

export interface SmtpServerOptions {
  tls?: 'none' | 'starttls' | 'implicit';
  /** If set, the server wants this login. */
  login?: { user: string; password: string };
  pipelining?: boolean;
}

/** A real SMTP server on loopback. Change `script` at any time to decide its answers. */
export class TestSmtpServer {
  readonly host = '127.0.0.1';
  port = 0;
  script: SmtpScript = {};
  readonly mails: ReceivedMail[] = [];
  readonly connections = { total: 0, open: 0, mostAtOnce: 0 };
  private readonly sockets = new Map<number | undefined, Socket>();
  private server?: SMTPServer;

  constructor(private readonly options: SmtpServerOptions) {}

  /** For `BELFRY_SMTP_URL`, when the server is a plain one. */
  get url(): string {
    const { login } = this.options;
    const credentials = login
      ? `${encodeURIComponent(login.user)}:${encodeURIComponent(login.password)}@`
      : '';
    return `smtp://${credentials}${this.host}:${this.port}`;
  }

  /** The `smtp` part of mail settings that reach this server. */
  get settings() {
    const { tls = 'none', login } = this.options;
    return { host: this.host, port: this.port, tls, ...login, ...(tls !== 'none' && { ca: certificate() }) };
  }

  mailsTo(address: string): ReceivedMail[] {
    return this.mails.filter((mail) => mail.to === address);
  }

  /** After `stop`, it comes back on the same port. */
  async start(): Promise<void> {
    const server = (this.server = this.createServer());
    server.on('error', () => undefined);
    server.server.on('connection', (socket) => this.track(socket));
    await once(server.listen(this.port, this.host), 'listening');
    this.port = (server.server.address() as AddressInfo).port;
  }

  async stop(): Promise<void> {
    const { server } = this;
    this.server = undefined;
    if (!server) return;
    const closed = once(server.server, 'close');
    // First, since it ends unfinished TLS handshakes from above. Dropping their sockets crashes Node.
    server.close();
    this.dropConnections();
    await closed;
  }

  dropConnections(): void {
    for (const socket of this.sockets.values()) socket.destroy();
  }

  private track(socket: Socket): void {
    const { remotePort } = socket.setNoDelay();
    this.sockets.set(remotePort, socket);
    this.connections.total++;
    this.connections.mostAtOnce = Math.max(this.connections.mostAtOnce, ++this.connections.open);
    socket.once('close', () => {
      this.sockets.delete(remotePort);
      this.connections.open--;
    });
  }

  private createServer(): SMTPServer {
    const { tls = 'none', login, pipelining = true } = this.options;
    return new SMTPServer({
      secure: tls === 'implicit',
      ...(tls === 'none' ? { disabledCommands: ['STARTTLS'] } : { key: keyPair(), cert: certificate() }),
      authOptional: !login,
      allowInsecureAuth: true,
      disableReverseLookup: true,
      hideENHANCEDSTATUSCODES: true,
      hidePIPELINING: !pipelining,
      socketTimeout: 600_000,
      closeTimeout: 1,
      onConnect: (session, done) => void this.answer(session, this.script.connect?.(), done),
      onAuth: ({ username: user = '', password }, session, done) => {
        const isRight = !login || (user === login.user && password === login.password);
        const reply =
          this.script.login?.(user, password ?? '') ?? (isRight ? undefined : '535 5.7.8 Bad login');
        void this.answer(session, reply, (error) => done(error, { user }));
      },
      onMailFrom: ({ address }, session, done) =>
        void this.answer(session, this.script.sender?.(address, session.transaction - 1), done),
      onRcptTo: ({ address }, session, done) =>
        void this.answer(session, this.script.recipient?.(address), done),
      onData: (stream, session, done) => {
        const chunks: Buffer[] = [];
        stream.on('data', (chunk: Buffer) => chunks.push(chunk));
        stream.on('end', () => this.receive(Buffer.concat(chunks), session, done));
      },
    });
  }

  private receive(raw: Buffer, session: SMTPServerSession, done: (error?: Error) => void): void {
    const { id, secure, envelope } = session;
    const from = envelope.mailFrom ? envelope.mailFrom.address : '';
    const to = envelope.rcptTo.map(({ address }) => address).join(', ');
    const mail = new ReceivedMail(from, to, raw, { id, secure, user: (session.user as string) || undefined });
    this.mails.push(mail);
    void this.answer(session, this.script.data?.(mail), (error) => {
      if (error) this.mails.splice(this.mails.lastIndexOf(mail), 1);
      done(error);
    });
  }

  private async answer(
    session: SMTPServerSession,
    scripted: Reply,
    done: (error?: Error) => void,
  ): Promise<void> {
    const reply = await scripted;
    if (typeof reply !== 'string') done();
    else if (reply === 'hang up') this.sockets.get(session.remotePort)?.destroy();
    else done(Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) }));
  }
}

export async function startSmtpServer(options: SmtpServerOptions = {}): Promise<TestSmtpServer> {
  const server = new TestSmtpServer(options);
  await server.start();
  return server;
}

let pem: string | undefined;

/** A private key followed by its self-signed certificate for 127.0.0.1. */
export function keyPair(): string {
  const command =
    'req -x509 -newkey rsa:2048 -nodes -keyout - -days 2 -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1';
  return (pem ??= execFileSync('openssl', command.split(' '), { encoding: 'utf8', stdio: 'pipe' }));
}

function certificate(): string {
  return keyPair().slice(keyPair().indexOf('-----BEGIN CERTIFICATE'));
}
