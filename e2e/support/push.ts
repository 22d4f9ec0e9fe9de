import type { BrowserContext, Page } from '@playwright/test';

/** A real subscription needs the browser vendor's push service, so this one part of the browser is replaced. */
export function subscribeAt(context: BrowserContext, serviceUrl: string, keys: object) {
  return context.addInitScript(
    ({ serviceUrl, keys }) => {
      const subscriptionAt = (endpoint?: string) =>
        (endpoint
          ? { toJSON: () => ({ endpoint, keys }), unsubscribe: async () => localStorage.removeItem('push') }
          : null) as unknown as PushSubscription;
      PushManager.prototype.getSubscription = async () => subscriptionAt(localStorage.push);
      PushManager.prototype.subscribe = async (options) =>
        subscriptionAt(
          (localStorage.push ??= `${serviceUrl}${location.port}/${options!.applicationServerKey}`),
        );
    },
    { serviceUrl, keys },
  );
}

/** Hands a message to the real service worker of the page's origin, as the browser would. */
export async function deliver(page: Page, message: object, scope = '/belfry/shop/') {
  const { origin } = new URL(page.url());
  const devTools = await page.context().newCDPSession(page);
  const registrationId = new Promise<string>((resolve) =>
    devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      const ours = registrations.find(({ scopeURL }) => scopeURL === origin + scope);
      if (ours) resolve(ours.registrationId);
    }),
  );
  await devTools.send('ServiceWorker.enable');
  const data = JSON.stringify(message);
  await devTools.send('ServiceWorker.deliverPushMessage', {
    origin,
    registrationId: await registrationId,
    data,
  });
}

export function workerOf(page: Page) {
  const { origin } = new URL(page.url());
  return page
    .context()
    .serviceWorkers()
    .findLast((worker) => worker.url().startsWith(`${origin}/`))!;
}
