import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface ReceivedRequest {
  method: string;
  /** With the query. */
  path: string;
  headers: Record<string, string>;
  raw: Buffer;
  body: string;
  /** The body, parsed when it is read. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  readonly json: any;
  /** What it was answered with; null while it is held, or if it was hung up on. */
  status: number | null;
}

export interface Reply {
  /** 200 unless given. */
  status?: number;
  headers?: Record<string, string>;
  /** An object is sent as JSON. */
  body?: string | object;
  /** After the headers, sends `body` again and again without ever ending. */
  drip?: boolean;
  /** Closes the connection without an answer. */
  hangUp?: boolean;
}

/** A number is a status. */
export type Responder = (request: ReceivedRequest) => Reply | number | Promise<Reply | number>;

/** A real HTTP server on loopback that records what it gets, and answers as it is told. */
export class HttpReceiver {
  readonly requests: ReceivedRequest[] = [];
  /** How many connections were ever opened to it. */
  connections = 0;
  port = 0;
  private readonly next: (Reply | number)[] = [];
  private held?: Promise<void>;
  private readonly server = createServer((request, response) => {
    this.answer(request, response).catch(() => response.destroy());
  }).on('connection', () => this.connections++);

  private constructor(private responder: Responder) {}

  static async start(responder: Responder = () => 200): Promise<HttpReceiver> {
    const receiver = new HttpReceiver(responder);
    await receiver.comeBack();
    return receiver;
  }

  url(path = '/'): string {
    return `http://127.0.0.1:${this.port}${path}`;
  }

  /** The requests that were answered with a 2xx. */
  get accepted(): ReceivedRequest[] {
    return this.requests.filter(({ status }) => status !== null && status < 300);
  }

  /** Answers so from now on. */
  respondWith(responder: Responder): void {
    this.responder = responder;
  }

  /** Answers the next requests so, one each, and then as before. */
  replyNext(...replies: (Reply | number)[]): void {
    this.next.push(...replies);
  }

  /** Records requests but answers none, until the returned function is called. */
  hold(): () => void {
    let release!: () => void;
    this.held = new Promise((resolve) => (release = resolve));
    return release;
  }

  /** Resolves once this many requests have come in all. */
  async waitFor(count: number, timeoutMs = 15_000): Promise<ReceivedRequest[]> {
    const signal = AbortSignal.timeout(timeoutMs);
    while (this.requests.length < count) {
      await once(this.server, 'recorded', { signal }).catch(() => {
        throw new Error(`Got ${this.requests.length} of ${count} requests.`);
      });
    }
    return this.requests;
  }

  /** Drops every connection and refuses new ones. `comeBack` undoes it. */
  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  /** Listens again, on the same port. */
  async comeBack(): Promise<void> {
    await once(this.server.listen({ port: this.port, host: '127.0.0.1', backlog: 4096 }), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
  }

  private async answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const raw = await buffer(incoming);
    const request: ReceivedRequest = {
      method: incoming.method ?? '',
      path: incoming.url ?? '',
      headers: incoming.headers as Record<string, string>,
      raw,
      body: raw.toString(),
      get json() {
        return JSON.parse(this.body) as unknown;
      },
      status: null,
    };
    this.requests.push(request);
    this.server.emit('recorded');
    await this.held;

    const given = this.next.shift() ?? (await this.responder(request));
    const reply: Reply = typeof given === 'number' ? { status: given } : given;
    if (reply.hangUp) return void response.destroy();
    const isJson = typeof reply.body === 'object';
    const body = typeof reply.body === 'object' ? JSON.stringify(reply.body) : (reply.body ?? '');
    request.status = reply.status ?? 200;
    response.writeHead(request.status, {
      ...(isJson && { 'content-type': 'application/json' }),
      ...reply.headers,
    });
    if (!reply.drip) return void response.end(body);
    const dripping = setInterval(() => response.write(body || '.'), 5);
    response.on('close', () => clearInterval(dripping));
  }
}
