import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;
type Network = [Address, number];

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');
/** It looks public, but inside Azure it is the platform's own service. */
const AZURE_PLATFORM = ipaddr.parseCIDR('168.63.129.16/32');

/** Which URLs and addresses Belfry may call: public ones over HTTPS, and the networks that the operator opened. */
export class AddressPolicy {
  private readonly opened: Network[];

  constructor(allowPrivate: string[]) {
    this.opened = allowPrivate.map((cidr) => ipaddr.parseCIDR(cidr));
  }

  /** Why this URL can never be used, as far as can be told without resolving its host. */
  refusal(url: URL): string | null {
    const isHttps = url.protocol === 'https:';
    if (!isHttps && (url.protocol !== 'http:' || this.opened.length === 0)) {
      return 'The URL must start with https://.';
    }
    if (url.username || url.password) return 'The URL cannot hold a user name or password.';
    const addresses = addressesKnownFor(url.hostname);
    return addresses && this.usable(addresses, isHttps).length === 0 ? whyUnusable(isHttps) : null;
  }

  /** Those of one host's addresses that may be called. A host that mixes public and private ones gets none. */
  usable(addresses: string[], isHttps: boolean): string[] {
    const opened = addresses.filter((address) =>
      this.opened.some((network) => isWithin(ipaddr.process(address), network)),
    );
    if (opened.length > 0) return opened;
    return isHttps && addresses.every((address) => isPublic(ipaddr.parse(address))) ? addresses : [];
  }
}

export function whyUnusable(isHttps: boolean): string {
  return isHttps
    ? 'The host is on a private or reserved network that the operator has not opened.'
    : 'Plain HTTP is only for networks that the operator has opened. Use HTTPS.';
}

function addressesKnownFor(hostname: string): string[] | null {
  if (hostname.startsWith('[')) return [hostname.slice(1, -1)];
  if (isIP(hostname)) return [hostname];
  return /(^|\.)localhost\.?$/.test(hostname) ? ['127.0.0.1', '::1'] : null;
}

function isPublic(address: Address): boolean {
  if (isWithin(address, NAT64)) return isPublic(ipaddr.fromByteArray(address.toByteArray().slice(12)));
  if (address.range() !== 'unicast') return false;
  return address.kind() === 'ipv4' ? !isWithin(address, AZURE_PLATFORM) : isWithin(address, GLOBAL_IPV6);
}

function isWithin(address: Address, network: Network): boolean {
  return address.kind() === network[0].kind() && address.match(network);
}
