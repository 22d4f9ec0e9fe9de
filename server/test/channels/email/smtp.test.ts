import { describe, expect, test } from 'vitest';
import { content } from '../fixtures.ts';
import { mail, mails, openMail, overSmtp, smtpServer } from './fixtures.ts';

const login = { user: 'belfry', password: 'correct horse' };
const never = () => new Promise<void>(() => undefined);

describe('encryption and login', () => {
  test.each(['none', 'starttls', 'implicit'] as const)('sends with TLS mode %s', async (tls) => {
    const { server, transport } = await overSmtp({ tls, login });
    expect(await transport.send(mail())).toMatchObject({
      kind: 'sent',
      detail: expect.stringMatching(/^250 /),
    });
    expect(server.mails).toMatchObject([
      {
        from: 'status@example.com',
        to: 'reader@example.com',
        session: { secure: tls !== 'none', user: 'belfry' },
      },
    ]);
  });

  test.each([
    ['none', { tls: 'starttls' }, 'setup', 'does not offer STARTTLS'],
    ['none', { tls: 'implicit' }, 'setup', 'does not speak implicit TLS'],
    ['starttls', { tls: 'implicit' }, 'setup', 'does not speak implicit TLS'],
    ['implicit', { tls: 'starttls' }, 'retry', 'choose "implicit"'],
    ['implicit', { tls: 'none' }, 'retry', 'choose "implicit"'],
    ['implicit', { ca: null }, 'setup', 'is not trusted'],
    ['starttls', { ca: null }, 'setup', 'is not trusted'],
  ] as const)(
    'a %s server met with %o gets nothing, and the mismatch is explained',
    async (tls, changes, kind, words) => {
      const { server, transport } = await overSmtp({ tls, login }, changes);
      const logins: string[] = [];
      server.script.login = (user) => void logins.push(user);
      const outcome = await transport.send(mail('reader', kind === 'retry' ? { timeoutMs: 200 } : {}));
      expect(outcome).toMatchObject({ kind, detail: expect.stringContaining(words) });
      expect([server.mails, logins]).toEqual([[], []]);
    },
  );

  test('a server that wants encryption says which mode to choose', async () => {
    const { server, transport } = await overSmtp();
    server.script.sender = () => '530 5.7.0 Must issue a STARTTLS command first';
    expect(await transport.send(mail())).toMatchObject({
      kind: 'setup',
      detail: expect.stringContaining('"starttls"'),
    });
  });

  test('an empty user sends without logging in', async () => {
    const { server, transport } = await overSmtp({}, { user: '', password: 'left over' });
    server.script.login = () => '535 5.7.8 Nobody logs in here';
    expect(await transport.send(mail())).toMatchObject({ kind: 'sent' });
  });

  test('a wrong password is a set-up fault, and is not repeated even if the server does', async () => {
    const { server, transport } = await overSmtp({ login });
    server.script.login = (user, password) => `535 5.7.8 No ${password} ${btoa(`\0${user}\0${password}`)}`;
    expect(await transport.send(mail())).toEqual({
      kind: 'setup',
      detail: `127.0.0.1:${server.port} refused the login: 535 5.7.8 No [hidden] [hidden]`,
    });
  });
});

describe.each([true, false])('refusals, with pipelining %s', (pipelining) => {
  const [setup, down] = [{ kind: 'setup' }, { kind: 'retry', providerDown: true }];
  const ofAddress = (kind: string, goneAfter?: number) => ({ kind, unclear: 'address', goneAfter });
  const ofMessage = (kind: string) => ({ kind, unclear: 'message' });
  const about = (what: string) => ({ kind: 'retry', about: what });

  test.for([
    ['recipient', '550 5.1.1 No such user', ofAddress('gone')],
    ['recipient', '556 5.1.10 Null MX', ofAddress('gone')],
    ['recipient', '550 No', ofAddress('refused', 3)],
    ['recipient', '550 No such user here', ofAddress('refused', 2)],
    ['recipient', '550 Your address is on our blocklist', ofAddress('refused')],
    ['recipient', '552 5.2.2 Mailbox full', ofAddress('refused', 3)],
    ['recipient', '554 5.7.1 Policy', ofAddress('refused')],
    ['recipient', '450 4.1.1 Try later', about('recipient')],
    ['recipient', '451 4.7.1 Greylisted', about('recipient')],
    ['recipient', '450 4.7.1 <greylist@example.com> Not now', ofAddress('retry')],
    ['recipient', '552 5.5.3 Too many recipients', { ...ofAddress('retry'), about: 'rate' }],
    ['recipient', '553 5.1.8 Bad sender domain', setup],
    ['recipient', '550 5.1.1 <status@example.com>: Sender address rejected', setup],
    ['recipient', '554 5.7.1 <reader@example.com>: Relay access denied', setup],
    ['recipient', '530 5.7.0 Authentication required', setup],
    ['sender', '550 5.1.1 No such user', setup],
    ['sender', '554 5.7.1 Policy', setup],
    ['sender', '552 5.3.4 Too large', { kind: 'refused' }],
    ['sender', '451 4.3.0 Local error', about('rate')],
    ['data', '550 5.1.1 No such user', ofMessage('refused')],
    ['data', '552 5.2.2 Mailbox full', ofMessage('refused')],
    ['data', '451 4.3.0 Queue file write error', ofMessage('retry')],
    ['data', '454 4.7.0 Throttled', about('rate')],
    ['data', '454 Throttling failure: Daily message quota exceeded', setup],
    ['data', '432 4.3.2 Not so many', about('connections')],
    ['login', '454 4.7.0 Try later', down],
    ['connect', '450 4.3.2 Shutting down', down],
    ['connect', '421 4.7.0 Not now', about('connections')],
    ['connect', '554 5.7.1 Not from your network', setup],
  ] as const)('at %s, "%s" is %j, and the next mail goes through', async ([step, reply, verdict]) => {
    const { server, transport } = await overSmtp({ pipelining, login });
    server.script[step] = () => reply;
    expect(await transport.send(mail())).toEqual({ ...verdict, detail: expect.stringContaining(reply) });
    server.script = {};
    expect(await transport.send(mail('next'))).toMatchObject({ kind: 'sent' });
    expect(server.mails.map(({ to }) => to)).toEqual(['next@example.com']);
  });
});

describe('connections', () => {
  test('are reused, also after a dead mailbox', async () => {
    const { server, transport } = await overSmtp();
    server.script.recipient = (address) =>
      address === '2@example.com' ? '550 5.1.1 No such user' : undefined;
    for (const each of mails(5)) await transport.send(each);
    expect([server.mails.length, server.connections.total]).toEqual([4, 1]);
  });

  test('number at most one more than the setting, and end when the transport closes', async () => {
    const { server, transport } = await overSmtp();
    await Promise.all(mails(50).map((each) => transport.send(each)));
    expect(transport.concurrency).toBe(2);
    expect([server.mails.length, server.connections.mostAtOnce]).toEqual([50, 3]);
    transport.close?.();
    await expect.poll(() => server.connections.open).toBe(0);
  });

  test('carry a large mail whole, with lines that start with a dot', async () => {
    const { server, transport } = await overSmtp({ tls: 'starttls' });
    const text = '.\n..line\n'.repeat(30_000);
    await transport.send(mail('reader', { content: content({ mail: { text: [text], html: ['<p>'] } }) }));
    expect((await server.mails[0]!.parse()).text?.trim()).toBe(text.trim());
  });

  test('an urgent mail passes those that hold every connection', async () => {
    const { server, transport } = await overSmtp();
    server.script.data = ({ to }) => (to === 'urgent@example.com' ? undefined : never());
    for (const each of mails(2)) void transport.send(each);
    expect(await transport.send(mail('urgent'))).toMatchObject({ kind: 'sent' });
  });

  test('one that the server has just closed costs no attempt', async () => {
    const { server, transport } = await overSmtp();
    await transport.send(mail(1));
    server.dropConnections();
    expect(await transport.send(mail(2))).toMatchObject({ kind: 'sent' });
    expect(server.mails).toHaveLength(2);
  });

  test.each(['421 4.7.0 Too many messages', '554 Too many messages', '451 Start anew', 'hang up'])(
    'a limit of mails per connection ("%s") costs no attempt',
    async (reply) => {
      const { server, transport } = await overSmtp();
      server.script.sender = (_address, earlierMails) => (earlierMails >= 2 ? reply : undefined);
      for (const each of mails(5)) expect(await transport.send(each)).toMatchObject({ kind: 'sent' });
      expect([server.mails.length, server.connections.total]).toEqual([5, 3]);
    },
  );

  test('keep to a limit that the lane has learnt, idle ones too', async () => {
    const server = await smtpServer();
    const transport = openMail({ primary: { smtp: server.settings } }, { smtpConnections: 10 });
    await Promise.all(mails(20).map((each) => transport.send(each)));
    transport.limitConnections!(3);
    await expect.poll(() => server.connections.open).toBe(3);
    await Promise.all(mails(20).map((each) => transport.send(each)));
    expect([server.mails.length, server.connections.total]).toEqual([40, 11]);
  });

  test('are given up after a few refusals in a row, before a server starts to punish them', async () => {
    const { server, transport } = await overSmtp();
    server.script.recipient = () => '550 5.1.1 No such user';
    for (const each of mails(12)) await transport.send(each);
    expect(server.connections.total).toBe(3);
  });

  test.each([true, false])(
    'can ask about an address without sending, with pipelining %s',
    async (pipelining) => {
      const { server, transport } = await overSmtp({ pipelining });
      server.script.recipient = (to) => (to.startsWith('dead') ? '550 5.1.1 No such user' : undefined);
      expect(await transport.wouldAccept!('alive@example.com')).toMatchObject({ kind: 'sent' });
      expect(await transport.wouldAccept!('dead@example.com')).toMatchObject({ kind: 'gone' });
      await transport.send(mail());
      expect([server.mails.map(({ to }) => to), server.connections.total]).toEqual([
        ['reader@example.com'],
        1,
      ]);
    },
  );
});

describe('faults', () => {
  test('a hang-up after DATA is not resent by the channel, and the retry keeps its Message-ID', async () => {
    const { server, transport } = await overSmtp();
    await transport.send(mail('first'));
    server.script.data = () => 'hang up';
    expect(await transport.send(mail())).toEqual({
      kind: 'retry',
      unconfirmed: true,
      detail: expect.stringContaining('not confirmed'),
    });
    expect(server.mailsTo('reader@example.com')).toHaveLength(1);

    server.script = {};
    await transport.send(mail());
    const ids = server.mailsTo('reader@example.com').map((each) => each.header('Message-ID'));
    expect(ids).toEqual(['<delivery-reader@example.com>', '<delivery-reader@example.com>']);
  });

  test.each(['connect', 'login', 'sender', 'recipient', 'data'] as const)(
    'a stall at %s times out',
    async (step) => {
      const { server, transport } = await overSmtp({ login });
      server.script[step] = never;
      const outcome = await transport.send(mail('reader', { timeoutMs: 400 }));
      expect(outcome).toMatchObject({
        kind: 'retry',
        detail: expect.stringContaining('No answer within 0.4 s'),
      });
      await expect.poll(() => server.connections.open).toBe(0);
    },
  );

  test('a server that is down is reported as such, and used again once it is back', async () => {
    const { server, transport } = await overSmtp();
    await transport.send(mail(1));
    await server.stop();
    expect(await transport.send(mail(2))).toMatchObject({
      kind: 'retry',
      providerDown: true,
      detail: expect.stringContaining('ECONNREFUSED'),
    });
    await server.start();
    expect(await transport.send(mail(2))).toMatchObject({ kind: 'sent' });
  });

  test.each([null, 'a@example.com>\r\nRCPT TO:<b@example.com'])(
    'the address %j is refused',
    async (address) => {
      const { server, transport } = await overSmtp();
      expect(await transport.send(mail('reader', { address }))).toMatchObject({ kind: 'refused' });
      expect(server.mails).toEqual([]);
    },
  );
});
