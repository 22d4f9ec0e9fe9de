import { oncePer } from '../platform/once-per.ts';
import type { Services } from '../platform/services.ts';
import type { PublicStatus } from '../status/public-status.ts';
import { vapidOf } from './subscribers/push/keys.ts';
import { signUpOffers } from './subscribers/sign-up-settings.ts';

/** The ways in which a visitor can subscribe. */
export interface Offers {
  email: boolean;
  webhooks: boolean;
  pushKey: string | null;
}

/** Read once for each reading of the status, and so just as fresh and as cheap. */
export const offersOf = oncePer(async ({ project }: PublicStatus, services: Services): Promise<Offers> => {
  const [signUp, vapid] = await Promise.all([signUpOffers(services, project), vapidOf(services, project.id)]);
  return { ...signUp, pushKey: vapid?.publicKey ?? null };
});
