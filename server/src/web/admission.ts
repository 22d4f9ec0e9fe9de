import type { FastifyRequest } from 'fastify';
import type { Project } from '../generated/prisma/client.ts';
import type { Pass } from '../page/access/pass.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /**
     * How `viewers/gate.ts` treats a route. `edition` only reads: it takes a feed token, and answers for a public page
     * without the database. `open` lets in those without a pass, and shows them nothing of the page.
     */
    door?: 'edition' | 'open';
  }
}

/** What has been found out about a request for a project's page. */
export interface Admission {
  project: Project;
  /** Null if the page is closed to it. */
  pass: Pass | null;
  /** The pass is that of a subscriber's link, so the browser could not load the page's images. */
  isByLink?: true;
}

const admissions = new WeakMap<FastifyRequest, Admission>();

export function admit(request: FastifyRequest, admission: Admission): void {
  admissions.set(request, admission);
}

/** Undefined where nobody had to be asked, as for a public edition. */
export function admissionOf(request: FastifyRequest): Admission | undefined {
  return admissions.get(request);
}
