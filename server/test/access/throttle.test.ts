import { describe, expect, it } from 'vitest';
import { networkOf, takeTry } from '../../src/access/throttle.ts';
import { testServices } from '../support/services.ts';

const MINUTE = 60_000;
const rule = { name: 'test', limit: 3, windowMs: 10 * MINUTE };

describe('a throttle', () => {
  it('lets exactly its limit through two racing processes, for each subject', async () => {
    const first = await testServices();
    const second = await testServices({ DATABASE_URL: first.settings.databaseUrl! });
    const tries = await Promise.all(
      Array.from({ length: 30 }, (_, n) => takeTry(n % 2 ? first : second, rule, 'a')),
    );

    expect(tries.filter(Boolean)).toHaveLength(3);
    expect(await takeTry(first, rule, 'b')).toBe(true);
    expect(await takeTry(first, { ...rule, name: 'other' }, 'a')).toBe(true);
  });

  it.each([
    ['the rest of its window', rule, 10],
    ['its lockout', { ...rule, lockoutMs: 60 * MINUTE }, 60],
    ['its lockout after a single try', { ...rule, limit: 1, lockoutMs: 60 * MINUTE }, 60],
  ])('refuses for %s, however often it is asked', async (_, limited, minutes) => {
    const services = await testServices();
    for (let n = 0; n < limited.limit; n++) await takeTry(services, limited, 'a');
    services.clock.advance((minutes - 1) * MINUTE);
    expect(await takeTry(services, limited, 'a')).toBe(false);
    services.clock.advance(MINUTE);
    expect(await takeTry(services, limited, 'a')).toBe(true);
  });

  it('forgets subjects whose time is over', async () => {
    const services = await testServices();
    await takeTry(services, rule, 'a');
    services.clock.advance(11 * MINUTE);
    await takeTry(services, rule, 'b');
    expect(await services.db.throttle.count()).toBe(1);
  });

  it('treats an IPv6 /64, and both spellings of an IPv4 address, as one client', () => {
    expect(networkOf('2001:db8::1')).toBe(networkOf('2001:db8::ffff:2'));
    expect(networkOf('2001:db8::1')).not.toBe(networkOf('2001:db8:0:1::1'));
    expect(networkOf('::ffff:192.0.2.1')).toBe(networkOf('192.0.2.1'));
    expect(networkOf('192.0.2.1')).not.toBe(networkOf('192.0.2.2'));
  });
});
