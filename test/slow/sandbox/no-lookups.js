// Loaded into Shipper's processes, which then resolve names as a machine behind a proxy does.

import dns from 'node:dns';
import { isIP } from 'node:net';

const { lookup } = dns.promises;

dns.promises.lookup = (host, options) =>
  isIP(host) ? lookup(host, options) : Promise.reject(new Error(`ENOTFOUND ${host}`));
