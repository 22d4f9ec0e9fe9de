// Shows Belfry's push messages. It handles no requests, so it cannot affect the site that hosts it.
const worker = self as unknown as ServiceWorkerGlobalScope;

interface Message {
  title: string;
  body: string;
  url: string;
  tag: string;
}

worker.addEventListener('push', (event) => {
  const { title, body, url, tag } = event.data?.json() as Message;
  // An update replaces its incident's notification, and without `renotify` would do so unnoticed.
  const options = { body, tag, renotify: true, data: { url } };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(worker.clients.openWindow((event.notification.data as Pick<Message, 'url'>).url));
});
