import type { Services } from '../../platform/services.ts';
import type { Front } from '../../page/editions/editions.ts';

/** What a public resolver knows of its operation. Nobody is signed in here. */
export interface PublicContext {
  services: Services;
  /** The visitor's address, for throttles. */
  ip: string | null;
  /** Is told which reading of the status `page` answers from. */
  onPage?: (status: Front) => void;
}
