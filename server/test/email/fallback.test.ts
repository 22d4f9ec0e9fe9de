import { expect, test } from 'vitest';
import { TestClock } from '../support/clock.ts';
import { mail, mails, openMail, resendStandIn, smtpServer } from './fixtures.ts';

async function twoProviders() {
  const [first, second, clock] = [await smtpServer(), await smtpServer(), new TestClock()];
  const transport = openMail(
    { primary: { smtp: first.settings }, fallback: { smtp: second.settings } },
    { clock },
  );
  return { first, second, clock, transport, counts: () => [first.mails.length, second.mails.length] };
}

test('the second provider takes over while the first is down, and hands back by itself', async () => {
  const { first, clock, transport, counts } = await twoProviders();
  await transport.send(mail(1));
  await first.stop();
  expect(await transport.send(mail(2))).toMatchObject({
    kind: 'sent',
    detail: expect.stringMatching(/^Second provider/),
  });
  await first.start();
  await transport.send(mail(3));
  expect(counts()).toEqual([1, 2]);

  clock.advance(30_000);
  for (const each of mails(2)) await transport.send(each);
  expect(counts()).toEqual([3, 2]);
});

test('a first provider that is wrongly set up is probed by one mail at a time', async () => {
  const { first, clock, transport, counts } = await twoProviders();
  let asked = 0;
  first.script.connect = () => `554 5.7.1 Refusal ${++asked}`;
  await transport.send(mail());
  clock.advance(30_000);
  await Promise.all(mails(5).map((each) => transport.send(each)));
  expect([asked, ...counts()]).toEqual([2, 0, 6]);
});

test('neither a refused recipient nor an unconfirmed mail goes to the second provider', async () => {
  const { first, transport, counts } = await twoProviders();
  first.script = { recipient: () => '550 5.1.1 No such user' };
  expect(await transport.send(mail(1))).toMatchObject({ kind: 'gone' });
  first.script = { data: () => 'hang up' };
  expect(await transport.send(mail(2))).toMatchObject({ kind: 'retry' });
  expect(counts()).toEqual([1, 0]);
});

test('a first provider that defers every mail counts as down', async () => {
  const { first, transport, counts } = await twoProviders();
  first.script.data = () => '451 4.3.0 Queue full';
  for (const each of mails(12)) await transport.send(each);
  expect(counts()).toEqual([0, 2]);
});

test('when both fail, both answers are shown, and the first is used as soon as it is back', async () => {
  const { first, second, transport, counts } = await twoProviders();
  await first.stop();
  second.script.sender = () => '550 5.1.8 Unknown sender';
  expect(await transport.send(mail())).toEqual({
    kind: 'retry',
    providerDown: true,
    detail: expect.stringMatching(/ECONNREFUSED.*Unknown sender/),
  });
  await first.start();
  await transport.send(mail());
  expect(counts()).toEqual([1, 0]);
});

test('SMTP can stand in for Resend', async () => {
  const [resend, server] = [await resendStandIn(), await smtpServer()];
  const primary = { resend: { ...resend.settings, apiKey: 're_revoked' } };
  const transport = openMail({ primary, fallback: { smtp: server.settings } });
  await Promise.all(mails(100).map((each) => transport.send(each)));
  expect([server.mails.length, server.connections.mostAtOnce]).toEqual([100, 3]);
});
