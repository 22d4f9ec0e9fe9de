import { describe, expect, test } from 'vitest';
import { AddressPolicy } from '../../../src/platform/http/address-policy.ts';

// The policy only compares numbers: nothing in this file opens a connection.
const closed = new AddressPolicy([]);
const opened = new AddressPolicy(['10.1.0.0/16', 'fd00::/8']);
const PUBLIC = '11.0.0.1';

describe('addresses', () => {
  test.each(
    `0.0.0.0 10.0.0.1 100.64.0.1 127.0.0.1 169.254.0.1 172.31.0.1 192.168.0.1 192.0.0.1 192.0.2.1 192.31.196.1
    192.52.193.1 192.88.99.1 192.175.48.1 198.19.0.1 198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 ::7f00:1 100::1 100:0:0:1::1 5f00::1 fc00::1 fe80::1 fec0::1 ff02::1 2001::1 2001:db8::1 2620:4f:8000::1
    3fff::1 ::ffff:127.0.0.1 ::ffff:0:7f00:1 64:ff9b::7f00:1 64:ff9b:1::1 2002:7f00:1::1`.split(/\s+/),
  )('%s is not public', (address) => {
    expect(closed.usable([address], true)).toEqual([]);
  });

  test.each([PUBLIC, '2a00::1', '64:ff9b::b00:1'])('%s is public, over HTTPS only', (address) => {
    expect(opened.usable([address], true)).toEqual([address]);
    expect(opened.usable([address], false)).toEqual([]);
  });

  test('one private address among public ones refuses the host', () => {
    expect(closed.usable([PUBLIC, '10.0.0.1'], true)).toEqual([]);
  });

  test('an opened network lets through its own addresses and no other', () => {
    expect(opened.usable(['10.2.0.1', '10.1.0.1', 'fd00::1', PUBLIC], false)).toEqual([
      '10.1.0.1',
      'fd00::1',
    ]);
  });
});

describe('URLs', () => {
  test.each([
    ['http://example.com/', /https/],
    ['ftp://example.com/', /https/],
    ['https://user:password@example.com/', /password/],
    ['https://127.0.0.1/', /private/],
    ['https://0x7f.1/', /private/],
    ['https://2130706433/', /private/],
    ['https://[::1]/', /private/],
    ['https://[::ffff:127.0.0.1]/', /private/],
    ['https://LOCALHOST./', /private/],
    ['https://app.localhost/', /private/],
  ])('%s is refused', (url, reason) => {
    expect(closed.refusal(new URL(url))).toMatch(reason);
  });

  test('plain HTTP is for opened networks only', () => {
    expect(opened.refusal(new URL('http://10.1.0.1/'))).toBeNull();
    expect(opened.refusal(new URL('http://chat.example.com/'))).toBeNull();
    expect(opened.refusal(new URL(`http://${PUBLIC}/`))).toMatch(/Plain HTTP/);
  });
});
