import type { Page } from '@playwright/test';
import { HttpReceiver } from '../../server/test/support/http-receiver.ts';
import { axeOn } from '../support/axe.ts';
import { type Belfry, expect } from '../support/belfry.ts';

export const PHONE = { width: 360, height: 700 };

const hostileCss = `html { font-size: 5px } body { margin: 16px }
  * { color: #fff !important; font: 60px/0.2 serif !important; text-transform: uppercase !important }
  button, input, dialog, a { display: none !important }`;

/** Somebody's site on another origin: the snippet, under a strict policy and a stylesheet that spoils everything. */
export function startSite(belfry: Belfry) {
  const { origin } = new URL(belfry.url);
  const policy = `default-src 'none'; script-src ${origin}; connect-src ${origin}; style-src 'self'; worker-src 'self'`;
  return HttpReceiver.start(async ({ path }) => {
    if (path === '/site.css') return { headers: { 'content-type': 'text/css' }, body: hostileCss };
    if (path.startsWith('/belfry-sw.js')) {
      const worker = await fetch(`${belfry.url}/belfry-sw.js`);
      return { headers: { 'content-type': 'text/javascript' }, body: await worker.text() };
    }
    const hostsWorker = path === '/with-worker';
    return {
      headers: {
        'content-type': 'text/html',
        // Registering a worker is the one thing that Trusted Types would forbid.
        'content-security-policy': hostsWorker ? policy : `${policy}; require-trusted-types-for 'script'`,
      },
      body: `<!doctype html><html lang="en"><title>Site</title><link rel="stylesheet" href="/site.css">
        <meta name="viewport" content="width=device-width"><main>
        <script src="${belfry.url}/widget.js" async></script>
        <belfry-subscribe project="shop" ${hostsWorker ? 'service-worker="/belfry-sw.js"' : ''}></belfry-subscribe>`,
    };
  });
}

/** Runs a mutation, and gives its payload. */
export async function mutate(belfry: Belfry, name: string, input: object, selection = '') {
  const type = `${name[0]!.toUpperCase()}${name.slice(1)}Input!`;
  const query = `mutation ($input: ${type}) { ${name}(input: $input) { ${selection} userErrors { message } } }`;
  return (await belfry.graphql(query, { input }))[name];
}

export async function createShop(belfry: Belfry) {
  await mutate(belfry, 'projectCreate', { slug: 'shop', name: 'Shop' });
  await mutate(belfry, 'componentGroupCreate', { project: 'shop', key: 'core', name: 'Core' });
  await mutate(belfry, 'componentCreate', { project: 'shop', key: 'web', name: 'Website' });
  await mutate(belfry, 'componentCreate', { project: 'shop', key: 'api', name: 'API', group: 'core' });
}

/** Opens an incident on one component, waits until it has been sent, and gives its id. */
export async function openIncident(belfry: Belfry, title: string, component: string): Promise<string> {
  const components = [{ component, status: 'MAJOR_OUTAGE' }];
  const input = { project: 'shop', title, body: 'We are looking into it.', severity: 'MAJOR', components };
  const { incident, event } = await mutate(belfry, 'incidentOpen', input, 'incident { id } event { id }');
  const query = `{ event(id: "${event.id}") { progress { done } } }`;
  await expect.poll(async () => (await belfry.graphql(query)).event.progress.done).toBe(true);
  return incident.id;
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** In light and in dark, axe finds nothing, and nothing sticks out sideways. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = (await axeOn(page)).withTags(['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa']);
    const { violations } = await axe.analyze();
    expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth))
    .toBeLessThanOrEqual(0);
}
