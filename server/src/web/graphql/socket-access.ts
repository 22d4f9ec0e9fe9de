import type { WebSocket } from '@fastify/websocket';
import { CloseCode } from 'graphql-ws';
import { type Actor, lostAccess } from '../../access/actor.ts';
import { ACCESS_TOPIC } from '../../access/changes.ts';
import type { Services } from '../../platform/services.ts';

/** Nothing announces that a session has expired. */
const RECHECK_MS = 30_000;

/** Closes a socket as soon as its caller can no longer do what an operation on it was admitted with. */
export class SocketAccess {
  private admitted: Actor | null = null;

  constructor(
    { live }: Services,
    private readonly socket: WebSocket,
    private readonly lookUp: () => Promise<Actor | null>,
  ) {
    const check = (): void => void this.check();
    const stopListening = live.listen(ACCESS_TOPIC, check);
    const timer = setInterval(check, RECHECK_MS).unref();
    socket.once('close', () => {
      stopListening();
      clearInterval(timer);
    });
  }

  /** The caller of a new operation. */
  async admit(): Promise<Actor | null> {
    const actor = await this.lookUp();
    this.closeIfLost(this.admitted, actor);
    return (this.admitted = actor);
  }

  async check(): Promise<void> {
    const { admitted } = this;
    // Clients reconnect after this code, so it also suits a database that is away for a moment.
    if (admitted) this.closeIfLost(admitted, await this.lookUp().catch(() => null));
  }

  private closeIfLost(before: Actor | null, now: Actor | null): void {
    if (before && lostAccess(before, now)) this.socket.close(CloseCode.Forbidden, 'Forbidden');
  }
}
