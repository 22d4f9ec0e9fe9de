import type DataLoader from 'dataloader';
import type { Actor } from '../access/actor.ts';
import type { Changed, Detail, LargerChange } from '../access/audit.ts';
import type { Services } from '../platform/services.ts';
import type { Step } from '../proposals/steps.ts';

/** What a resolver knows of its operation. */
export interface Context {
  services: Services;
  /** Null without valid credentials. */
  actor: Actor | null;
  /** Null on a WebSocket, which cannot set a cookie. */
  browser: Browser | null;
  /** In a mutation, what the audit log will name. A guard adds what it finds for a role above viewer. */
  changed?: Changed[];
  /** In a mutation, values for the audit log that say more than the input's own, such as the name behind an id. */
  details?: Detail[];
  /** Set where several mutations commit together. `services` are then that change's. */
  larger?: LargerChange;
  /** Set while a key that only proposes is at work, all of which may yet be undone. */
  trial?: Trial;
  /** Filled on demand by `loaders.ts`. */
  loaders: Map<object, DataLoader<unknown, unknown>>;
}

export interface Trial {
  /** The mutations that have run so far. */
  steps: Step[];
  /** For the id of each thing that they made, how later steps name it. */
  names: Map<unknown, string>;
  /** Nothing public has come of them, and they have stopped no page. */
  isHarmless: boolean;
}

export interface Browser {
  ip: string;
  userAgent?: string;
  /** A proxy that is not trusted passed the request on, so `ip` is the proxy's. */
  forwardedByStranger: boolean;
  sessionToken: string | undefined;
  /** Null removes the cookie. */
  setSessionToken(token: string | null): void;
}

export function createContext(services: Services, actor: Actor | null, browser: Browser | null): Context {
  return { services, actor, browser, loaders: new Map() };
}
