import { createECDH, randomBytes } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { Encrypter, ThreadEnded } from '../../src/channels/push/encrypter.ts';

test('closing ends what was just asked, and a later batch gives each message its own answer', async () => {
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const encrypter = new Encrypter();
  onTestFinished(() => encrypter.close());
  const cutOff = encrypter.encrypt(keys, 'x');
  encrypter.close();
  await expect(cutOff).rejects.toThrow(ThreadEnded);

  const broken = encrypter.encrypt({ ...keys, auth: '' }, 'x').catch(() => 'refused');
  const lengths = Array.from({ length: 20 }, (_each, index) => index + 1);
  const bodies = await Promise.all(lengths.map((length) => encrypter.encrypt(keys, 'x'.repeat(length))));
  expect(await broken).toBe('refused');
  expect(bodies.map(({ length }) => length - bodies[0].length + 1)).toEqual(lengths);
});
