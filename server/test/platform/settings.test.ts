import { describe, expect, test } from 'vitest';
import { readSettings } from '../../src/cli/settings.ts';

describe('settings', () => {
  test('by default Belfry listens on loopback, trusts no proxy and reaches no private network', () => {
    expect(readSettings({})).toMatchObject({
      host: '127.0.0.1',
      publicUrl: 'http://127.0.0.1:4000',
      hooksUrl: 'http://127.0.0.1:4000',
      adminKey: null,
      smtp: null,
      trustProxy: [],
      allowPrivateTargets: [],
      allowPrivateSubscriberTargets: [],
    });
  });

  test('an empty variable counts as unset', () => {
    expect(readSettings({ BELFRY_PORT: '', BELFRY_ADMIN_KEY: '', DATABASE_URL: '' })).toEqual(
      readSettings({}),
    );
  });

  test.each([
    [{ BELFRY_PUBLIC_URL: 'https://Example.com:443/status/' }, 'https://example.com/status'],
    [{ BELFRY_PUBLIC_URL: 'https://example.com/' }, 'https://example.com'],
    [{ BELFRY_HOST: '::1', BELFRY_PORT: '81' }, 'http://[::1]:81'],
    [{ BELFRY_HOST: '0.0.0.0' }, 'http://127.0.0.1:4000'],
  ])('with %o, links begin with %s', (env, url) => {
    expect(readSettings(env)).toMatchObject({ publicUrl: url, hooksUrl: url });
  });

  test('a lone address in a list of networks is a network of one', () => {
    const { trustProxy } = readSettings({ BELFRY_TRUST_PROXY: '10.0.0.0/8, 127.0.0.1,::1' });
    expect(trustProxy).toEqual(['10.0.0.0/8', '127.0.0.1/32', '::1/128']);
  });

  test.each([
    ['BELFRY_PUBLIC_URL', 'status.example.com'],
    ['BELFRY_PUBLIC_URL', 'status.example.com:8080'],
    ['BELFRY_PUBLIC_URL', 'https://example.com/?page=1'],
    ['BELFRY_HOOKS_URL', 'https://user:hunter2@example.com'],
    ['BELFRY_HOOKS_URL', 'https://example.com/:name'],
    ['BELFRY_HOST', 'localhost:4000'],
    ['BELFRY_PORT', '70000'],
    ['BELFRY_PORT', 'http'],
    ['BELFRY_SMTP_CONNECTIONS', '2.5'],
    ['BELFRY_SECRET_KEY', 'hunter2'],
    ['BELFRY_ADMIN_KEY', 'hunter2'],
    ['BELFRY_ALLOW_PRIVATE_TARGETS', '10.0.0.0/33'],
    ['BELFRY_TRUST_PROXY', 'true'],
    ['BELFRY_LOG_LEVEL', 'loud'],
    ['DATABASE_URL', 'mysql://user:hunter2@localhost/belfry'],
    ['BELFRY_SMTP_URL', 'user:hunter2@mail.example.com'],
  ])('%s=%s is refused in one line that names the variable and not its value', (name, value) => {
    const read = () => readSettings({ [name]: value });
    expect(read).toThrow(new RegExp(`^${name} must [^\\n]+$`));
    expect(read).not.toThrow(value);
  });
});
