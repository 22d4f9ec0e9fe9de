import { mutate } from '../../api/mutate.ts';
import { deviceOf } from '../account/device.ts';
import { PagingBrowserAdd } from './operations.ts';

export const canPush = 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

const storageKey = (project: string): string => `belfry paging ${project}`;

/** The id that this browser was given when it was added. */
export function thisDeviceId(project: string): string | null {
  return localStorage.getItem(storageKey(project));
}

/** False if the person did not allow notifications. */
export async function addThisBrowser(project: string, applicationServerKey: string): Promise<boolean> {
  // First, while the click still counts as a gesture.
  if ((await Notification.requestPermission()) !== 'granted') return false;
  const { pushManager } = await activeWorker(project);
  // An earlier one may have expired, be bound to a key that was replaced, or take someone else's pages.
  await (await pushManager.getSubscription())?.unsubscribe();
  const { endpoint, keys } = (
    await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })
  ).toJSON();
  const { deviceId } = await mutate(PagingBrowserAdd, {
    project,
    name: deviceOf(navigator),
    endpoint: endpoint!,
    p256dh: keys!.p256dh!,
    auth: keys!.auth!,
    applicationServerKey,
  });
  localStorage.setItem(storageKey(project), deviceId!);
  return true;
}

/** The widget's worker, in a scope of its own, so that pages and a subscription to the status page stay apart. */
async function activeWorker(project: string): Promise<ServiceWorkerRegistration> {
  const belfry = new URL('..', document.baseURI).href;
  const script = `${belfry}belfry-sw.js?${new URLSearchParams({ belfry, project })}`;
  const registration = await navigator.serviceWorker.register(script, {
    scope: `${belfry}belfry-paging/${project}/`,
  });
  const starting = registration.active ? null : (registration.installing ?? registration.waiting);
  while (starting && !['activated', 'redundant'].includes(starting.state))
    await new Promise((resolve) => starting.addEventListener('statechange', resolve, { once: true }));
  return registration;
}
