import { expect, onTestFinished, test, vi } from 'vitest';
import { destinationChannels } from '../../src/channels/registry.ts';
import { script } from '../../src/channels/script/script.ts';
import { content, incidentEvent, message, open, receive } from './fixtures.ts';

const node = (code: string, ...args: string[]) =>
  open(script, { program: process.execPath, arguments: ['-e', code, ...args] });

test('a program gets the event, its arguments as written, and none of our environment', async () => {
  vi.stubEnv('BELFRY_SECRET_KEY', 'not for scripts');
  onTestFinished(() => void vi.unstubAllEnvs());
  const receiver = await receive();
  const report = `fetch(process.argv[1], { method: 'POST', body: JSON.stringify({
    input: JSON.parse(fs.readFileSync(0, 'utf8')), argument: process.argv[2], env: process.env }) })`;
  const text = '$(id) '.repeat(4000);

  const outcome = await node(report, receiver.url(), '$HOME; `id`').send(
    message({ content: content({ text }) }),
  );
  expect(outcome.kind).toBe('sent');
  const { input, argument, env } = receiver.requests[0].json;
  expect(input).toMatchObject({ id: 'delivery-1', text, ...incidentEvent() });
  expect(argument).toBe('$HOME; `id`');
  expect(Object.keys(env).filter((name) => !name.startsWith('__CF'))).toEqual(['PATH']);
});

test('a failure is retried, and quotes the program without its arguments', async () => {
  const failing = node(`console.error('no luck with', process.argv[1]); process.exit(3)`, 'secret-token');
  expect(await failing.send(message({ content: content({ text: 'x'.repeat(500_000) }) }))).toEqual({
    kind: 'retry',
    unconfirmed: true,
    detail: 'Exit code 3: no luck with [hidden]',
  });
  expect(await open(script, { program: '/no/such/program' }).send(message())).toEqual({
    kind: 'retry',
    detail: 'The program did not start (ENOENT).',
  });
  const belowAFile = open(script, { program: `${process.execPath}/program` });
  expect(await belowAFile.send(message())).toMatchObject({ kind: 'retry' });
});

test('a program that does not end is stopped', async () => {
  const receiver = await receive();
  receiver.hold();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const outcome = node('fetch(process.argv[1] + process.pid)', receiver.url()).send(message());
  const [{ path }] = await receiver.waitFor(1);
  vi.advanceTimersByTime(30_000);
  vi.useRealTimers();

  expect(await outcome).toEqual({
    kind: 'retry',
    unconfirmed: true,
    detail: 'The program did not end within 30 s.',
  });
  await vi.waitFor(() => expect(() => process.kill(Number(path.slice(1)), 0)).toThrow('ESRCH'), 20_000);
});

test('the API cannot offer it', () => {
  expect(destinationChannels).not.toContain(script);
});
