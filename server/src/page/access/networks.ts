import ipaddr from 'ipaddr.js';

/** `networks` are IP addresses and CIDR ranges. */
export function isInNetworks(ip: string, networks: string[]): boolean {
  if (!ipaddr.isValid(ip)) return false;
  const address = ipaddr.process(ip);
  return networks.some((network) => {
    if (!network.includes('/')) return ipaddr.process(network).toString() === address.toString();
    const range = ipaddr.parseCIDR(network);
    return range[0].kind() === address.kind() && address.match(range);
  });
}
