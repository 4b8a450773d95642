// What kind of place an IP address is.

import { BlockList, isIPv6 } from 'node:net';

/** `forbidden` ones are where a cloud hands out the machine's credentials, or are no address at all. */
export type AddressKind = 'public' | 'private' | 'forbidden';

const FORBIDDEN = blockList([
  ...['169.254.0.0/16', 'fe80::/10', '0.0.0.0/8', '::/128'],
  // Azure's, AWS's and Alibaba's own services for the machine.
  ...['168.63.129.16/32', 'fd00:ec2::/32', '100.100.100.200/32'],
]);

const PRIVATE = blockList([
  ...['127.0.0.0/8', '10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '100.64.0.0/10'],
  ...['::1/128', 'fc00::/7'],
]);

export function kindOf(address: string): AddressKind {
  const family = familyOf(address);

  if (FORBIDDEN.check(address, family)) return 'forbidden';
  return PRIVATE.check(address, family) ? 'private' : 'public';
}

function blockList(subnets: string[]): BlockList {
  const list = new BlockList();

  for (const subnet of subnets) {
    const [network = '', prefix] = subnet.split('/');
    list.addSubnet(network, Number(prefix), familyOf(network));
  }
  return list;
}

function familyOf(address: string) {
  return isIPv6(address) ? 'ipv6' : 'ipv4';
}
