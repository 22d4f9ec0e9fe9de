import { request } from 'undici';
import { ADMIN_KEY, expect } from '../support/belfry.ts';
import { needs } from '../support/needs.ts';
import { freePort } from '../support/process.ts';
import { command, test } from './main-job.ts';
import { canRunNginx, startNginx } from './nginx.ts';

const OWN_HOST = 'status.acme.example';

test.beforeEach(() => needs('nginx, or apt to fetch it', canRunNginx));

async function get(url: string, headers: Record<string, string> = {}) {
  const { statusCode, body } = await request(url, { headers });
  return { status: statusCode, text: await body.text() };
}

test('api, public and worker work under a sub-path behind nginx, and public shows nothing of the team', async ({
  belfry,
  job,
  admin,
  page,
}) => {
  const [team, outside, publicPort] = [await freePort(), await freePort(), await freePort()];
  const outsideOrigin = `http://127.0.0.1:${outside}`;
  const hooksUrl = `${outsideOrigin}/news`;
  Object.assign(belfry.env, {
    BELFRY_PUBLIC_URL: `http://127.0.0.1:${team}/belfry`,
    BELFRY_HOOKS_URL: hooksUrl,
    BELFRY_TRUST_PROXY: '127.0.0.1',
  });
  startNginx(belfry, { servers: [team, outside], api: Number(belfry.env.BELFRY_PORT), public: publicPort });
  await Promise.all([
    belfry.start({ role: 'api' }),
    belfry.start({ role: 'public', env: { BELFRY_PORT: String(publicPort) } }),
    belfry.start({ role: 'worker' }),
  ]);

  await test.step('doctor finds all well', async () => {
    const { status, output } = await command(belfry, ['doctor']);
    expect(output).toMatch(/^ok +Hooks URL/m);
    expect(status, output).toBe(0);
  });

  await test.step("the console follows the worker's progress over a WebSocket", async () => {
    const strays: string[] = [];
    page.on('request', (sent) => {
      if (sent.url().startsWith('http') && !sent.url().startsWith(`${belfry.url}/`)) strays.push(sent.url());
    });
    let frames = '';
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => (frames += String(payload))),
    );
    await admin.createAdmin();
    await job.setUp(belfry);

    const release = job.hook.hold();
    const event = await job.open(belfry, 'Payments fail');
    await admin.visit('acme/incidents');
    await page.getByRole('link', { name: 'Payments fail' }).first().click();
    await expect.poll(() => frames).toContain('"done":false');
    release();
    await expect.poll(() => frames).toContain('"done":true');
    await job.expectDelivered(belfry, event);
    expect(strays).toEqual([]);
  });

  await test.step("a list larger than nginx's usual limit can be uploaded", async () => {
    const { status } = await fetch(`${belfry.url}/lists/acme/imports?name=list.csv`, {
      method: 'POST',
      headers: { authorization: `Bearer ${ADMIN_KEY}` },
      body: `email,note\n${`someone@example.com,${'x'.repeat(1000)}\n`.repeat(1500)}`,
    });
    expect(status).toBeLessThan(300);
  });

  await test.step("the page and the mail's link are the public role's", async () => {
    await page.goto(`${hooksUrl}/status/acme`);
    await expect(page.getByText('Payments fail').first()).toBeVisible();
    expect((await get(`${hooksUrl}/widget.js`)).text).toContain('customElements');
    expect(job.firstUnsubscribeLink).toContain(`${hooksUrl}/hooks/`);
    await job.expectLinkToUnsubscribe(belfry);
  });

  await test.step('the public role has no console, admin API or metrics, even for the admin key', async () => {
    const headers = { authorization: `Bearer ${ADMIN_KEY}`, 'content-type': 'application/json' };
    for (const path of [
      '/admin/',
      '/graphql?query={__typename}',
      '/metrics',
      '/lists/acme/subscribers.csv',
    ]) {
      expect((await get(belfry.url + path, headers)).status, path).toBe(200);
      for (const base of ['', '/news', '/belfry'])
        expect((await get(outsideOrigin + base + path, headers)).status, base + path).toBe(404);
    }
    for (const base of ['', '/news', '/belfry']) {
      const body = '{"query": "{ __typename }"}';
      const { status } = await fetch(`${outsideOrigin}${base}/graphql`, { method: 'POST', headers, body });
      expect(status).toBe(404);
    }
  });

  await test.step("a project's own host name keeps Statuspage's addresses", async () => {
    await belfry.graphql(
      `mutation { hostnameSet(input: { project: "acme", hostname: "${OWN_HOST}" }) { userErrors { message } } }`,
    );
    for (const path of ['/', '/api/v2/summary.json', '/history.atom']) {
      await expect
        .poll(() => get(outsideOrigin + path, { host: OWN_HOST }))
        .toEqual({ status: 200, text: expect.stringContaining('Payments fail') });
    }
  });
});
