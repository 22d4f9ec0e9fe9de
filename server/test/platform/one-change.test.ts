import { expect, test, vi } from 'vitest';
import { asOneChange } from '../../src/platform/one-change.ts';
import type { Services } from '../../src/platform/services.ts';
import { HttpReceiver } from '../support/http-receiver.ts';
import { testServices } from '../support/services.ts';

const write = ({ db }: Services, id: string) => db.worker.create({ data: { id, seenAt: new Date() } });
const stored = async ({ db }: Services) =>
  (await db.worker.findMany({ orderBy: { id: 'asc' } })).map(({ id }) => id);
const nothing = async () => {};

test('writes are seen inside at once, and outside together with their announcement', async () => {
  const outer = await testServices();
  const announce = vi.spyOn(outer.live, 'announce');
  await asOneChange(
    outer,
    async (services) => {
      await Promise.all([write(services, 'a'), write(services, 'b')]);
      const undone = services.db.$transaction(async (tx) => {
        await tx.worker.deleteMany();
        throw new Error('Undone');
      });
      await expect(undone).rejects.toThrow('Undone');
      services.live.announce('topic');
      expect([await stored(services), await stored(outer), announce.mock.calls]).toEqual([
        ['a', 'b'],
        [],
        [],
      ]);
    },
    nothing,
  );
  expect([await stored(outer), announce.mock.calls]).toEqual([['a', 'b'], [['topic']]]);
});

test('a request to the outside commits what came before it, and a later failure undoes the rest', async () => {
  const outer = await testServices();
  let seenByProvider;
  const provider = await HttpReceiver.start(async () => {
    seenByProvider = await stored(outer);
    return { status: 200 };
  });
  async function work(services: Services) {
    await write(services, 'before');
    await services.http.team.request({ method: 'GET', url: provider.url('/') });
    await write(services, 'later');
    throw new Error('Failed');
  }
  const beforeCommit = async (services: Services) => void (await write(services, 'entry'));
  await expect(asOneChange(outer, work, beforeCommit)).rejects.toThrow('Failed');
  await provider.close();
  expect(seenByProvider).toEqual(['before', 'entry']);
  expect(await stored(outer)).toEqual(['before', 'entry']);
});

test('work that swallows a failed statement is not reported as committed', async () => {
  const outer = await testServices();
  async function work(services: Services) {
    await write(services, 'twice');
    await write(services, 'twice').catch(nothing);
  }
  await expect(asOneChange(outer, work, nothing)).rejects.toThrow('aborted');
  expect(await stored(outer)).toEqual([]);
});
