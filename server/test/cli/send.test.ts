import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sendCommand } from '../../src/cli/send.ts';
import { StartError } from '../../src/platform/start-error.ts';
import { ADMIN_KEY, testApi } from '../support/api.ts';

test('belfry send takes JSON from an argument or a file, once per key, and explains a failure in one line', async () => {
  const { mutate, listen, services, app } = await testApi();
  await mutate('projectCreate', { slug: 'shop', name: 'Shop' });
  await mutate('customEventTypeDeclare', { project: 'shop', type: 'issued' });
  const connection = ['--url', await listen(), '--key', ADMIN_KEY, '--project', 'shop'];
  const send = (...args: string[]) => sendCommand.parseAsync([...connection, ...args], { from: 'user' });
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());

  const folder = await mkdtemp(join(tmpdir(), 'belfry-send-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, 'data.json');
  await writeFile(file, '\uFEFF{\r\n"from": "a file, é"\r\n}\r\n');

  await send('issued', '{"from": "an argument"}', '-i', 'one');
  await send('issued', '--file', file, '-i', 'one');
  await send('issued', '--file', file);
  const events = await services.db.event.findMany({ orderBy: { id: 'asc' } });
  expect(events).toMatchObject([
    { teamView: { data: { from: 'an argument' } } },
    { teamView: { data: { from: 'a file, é' } } },
  ]);
  expect(printed.mock.calls.flat()).toEqual([events[0].id, events[0].id, events[1].id]);

  async function expectFailure(cause: string, ...args: string[]) {
    const error = await send(...args).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(StartError);
    expect(error.message.split('\n')).toEqual([expect.stringContaining(cause)]);
  }
  await expectFailure('The data is not JSON', 'issued', '{\n"a": }');
  await expectFailure('valid API key', 'issued', '--key', 'wrong');
  await app.close();
  await expectFailure('did not answer', 'issued');
});
