import type { FastifyInstance } from 'fastify';
import type { Services } from '../../platform/services.ts';
import { inProject } from '../subscribers/frame.ts';
import { accountPage } from './account.ts';
import { linkPage, signInPage } from './sign-in.ts';
import { signOnCallback, signOnPage } from './sign-on.ts';

/** The pages on which viewers sign in, and look after their feed tokens. */
export function viewerRoutes(app: FastifyInstance, services: Services): void {
  const config = { door: 'open' } as const;
  const forms = {
    '/status/:slug/sign-in': signInPage,
    '/status/:slug/account': accountPage,
    '/hooks/sign-in/:slug/:token': linkPage,
  };
  for (const [url, page] of Object.entries(forms))
    app.route({ method: ['GET', 'POST'], url, config, bodyLimit: 8192, handler: inProject(services, page) });

  app.get('/hooks/sign-on/:slug', { config }, inProject(services, signOnPage));
  app.get('/hooks/sign-on/:slug/callback', { config }, inProject(services, signOnCallback));
}
