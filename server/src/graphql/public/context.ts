import type { Services } from '../../platform/services.ts';

/** What a public resolver knows of its operation. Nobody is signed in here. */
export interface PublicContext {
  services: Services;
  /** The visitor's address, for throttles. */
  ip: string | null;
}
