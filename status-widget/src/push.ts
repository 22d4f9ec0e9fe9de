import { belfryUrl, fetchPushChoices, type PushChoices, readerLocale, send } from './api.ts';
import { Mistake, type Subject, throwMistake } from './form.ts';

export const canPush = 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

/** This browser's push subscription to one project. */
export class BrowserPush {
  /** Of its own, so that it displaces neither the site's service worker nor another project's subscription. */
  private readonly scope: string;
  private readonly workerUrl: URL;

  constructor(
    private readonly subject: Subject,
    workerPath: string,
  ) {
    this.workerUrl = new URL(workerPath, document.baseURI);
    this.workerUrl.searchParams.set('belfry', belfryUrl);
    this.workerUrl.searchParams.set('project', subject.project);
    this.scope = new URL(`belfry/${subject.project}/`, this.workerUrl).href;
  }

  /** Null unless both the browser and Belfry know the subscription. */
  async choices(): Promise<PushChoices | null> {
    const subscription = await this.existing();
    return subscription && fetchPushChoices(this.identify(subscription));
  }

  async turnOn(choices: object): Promise<void> {
    // First, while the click still counts as a gesture.
    if ((await Notification.requestPermission()) !== 'granted') throw new Mistake('blocked');
    // One that Belfry does not know has expired, or is bound to a key that was replaced.
    if (!(await this.choices())) await (await this.existing())?.unsubscribe();

    const { pushManager } = await this.activeWorker();
    const applicationServerKey = this.subject.page.pushKey;
    const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
    const { p256dh } = subscription.toJSON().keys ?? {};
    const input = {
      ...this.identify(subscription),
      p256dh,
      applicationServerKey,
      ...choices,
      ...readerLocale(),
    };
    throwMistake(await send('pushSubscribe', input));
  }

  async turnOff(): Promise<void> {
    const subscription = await this.existing();
    if (!subscription) return;
    throwMistake(await send('pushUnsubscribe', this.identify(subscription)));
    await subscription.unsubscribe();
  }

  private identify(subscription: PushSubscription): object {
    const { endpoint, keys } = subscription.toJSON();
    return { project: this.subject.project, endpoint, auth: keys?.auth };
  }

  private async existing(): Promise<PushSubscription | null> {
    const registration = await navigator.serviceWorker.getRegistration(this.scope);
    return registration?.scope === this.scope ? registration.pushManager.getSubscription() : null;
  }

  /** `serviceWorker.ready` would wait for ever, since no page is within the scope. */
  private async activeWorker(): Promise<ServiceWorkerRegistration> {
    const registration = await navigator.serviceWorker.register(this.workerUrl, { scope: this.scope });
    while (!registration.active) {
      const worker = registration.installing ?? registration.waiting;
      if (!worker) throw new Mistake('failed');
      await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
    }
    return registration;
  }
}
