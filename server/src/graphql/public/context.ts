import type { Project } from '../../generated/prisma/client.ts';
import type { Pass } from '../../page/access/pass.ts';
import type { Services } from '../../platform/services.ts';
import type { Front } from '../../page/editions/editions.ts';

/** What a public resolver knows of its operation. */
export interface PublicContext {
  services: Services;
  /** The visitor's address, for throttles. */
  ip: string | null;
  /** Whether the request carries a viewer's session or feed token. */
  mayBeViewer: boolean;
  /** What the request may see of a project's page. A feed token counts only for reading. */
  passFor(project: Project, purpose: 'read' | 'act'): Promise<Pass | null>;
  /** Is told which reading of the status `page` answers from. */
  onPage?: (status: Front) => void;
}
