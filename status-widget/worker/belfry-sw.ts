// Shows Belfry's push messages. It handles no requests, so it cannot affect the site that hosts it.
const worker = self as unknown as ServiceWorkerGlobalScope;

interface Message {
  title: string;
  body: string;
  url: string;
  tag: string;
  /** On a page for a member of the team. */
  acknowledge?: { url: string; label: string };
}

worker.addEventListener('push', (event) => {
  const { title, body, url, tag, acknowledge } = event.data?.json() as Message;
  // An update replaces its incident's notification, and without `renotify` would do so unnoticed.
  const options = { body, tag, renotify: true, data: { url, acknowledge } };
  const asPage = acknowledge && {
    requireInteraction: true,
    actions: [{ action: 'acknowledge', title: acknowledge.label }],
  };
  event.waitUntil(worker.registration.showNotification(title, { ...options, ...asPage }));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  const { url, acknowledge } = event.notification.data as Pick<Message, 'url' | 'acknowledge'>;
  event.waitUntil(worker.clients.openWindow(event.action && acknowledge ? acknowledge.url : url));
});

worker.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renew(event)));

/** Only the old subscription proves whose the new one is. The widget names Belfry and the project in this script's URL. */
async function renew({ oldSubscription, newSubscription }: PushSubscriptionChangeEvent): Promise<void> {
  if (!oldSubscription) return;
  const old = oldSubscription.toJSON();
  const successor =
    newSubscription ?? (await worker.registration.pushManager.subscribe(oldSubscription.options));
  const { endpoint, keys } = successor.toJSON();
  const given = new URLSearchParams(worker.location.search);
  const input = {
    project: given.get('project'),
    endpoint: old.endpoint,
    auth: old.keys?.auth,
    successor: { endpoint, ...keys },
  };
  const query = 'mutation ($input: PushRenewInput!) { pushRenew(input: $input) { ok } }';
  await fetch(`${given.get('belfry')}public/graphql`, {
    method: 'POST',
    credentials: 'omit',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query, variables: { input } }),
  });
}
