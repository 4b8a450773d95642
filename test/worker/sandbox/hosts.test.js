// The rules alone. Names are resolved from a table, and nothing is connected to.

import { kindOf } from '../../../src/worker/sandbox/addresses.js';
import { Hosts } from '../../../src/worker/sandbox/hosts.js';

const PUBLIC = '192.0.2.1';

function hostsWith(options = {}) {
  const asked = [];
  const table = {
    'intranet.test': ['10.1.2.3'],
    'both.test': [PUBLIC, '127.0.0.1'],
    'link.test': ['169.254.1.1'],
    'unknown.test': [],
    '127.0.0.1': ['127.0.0.1'],
  };

  async function resolve(host) {
    asked.push(host);
    const addresses = table[host] ?? [PUBLIC];
    if (addresses.length === 0) throw new Error('ENOTFOUND');
    return addresses.map((address) => ({ address, family: 4 }));
  }

  const hosts = new Hosts({ extraHosts: [], ...options }, ['model.test'], resolve);
  const allows = async (host, port = 443) => (await hosts.admit({ host, port })) !== undefined;
  return { hosts, allows, asked, table };
}

test.each([
  ['public', [PUBLIC, '172.32.0.1', '2001:db8::1']],
  ['private', ['127.9.9.9', '10.0.0.1', '172.31.0.1', '192.168.1.1', '100.64.0.1', '::1']],
  ['private', ['fd12::1', '::ffff:10.0.0.1', '::ffff:7f00:1']],
  ['forbidden', ['169.254.1.1', '::ffff:169.254.1.1', 'fe80::1', '0.0.0.0', '::', 'fd00:ec2::1']],
])('these addresses are %s: %j', (kind, addresses) => {
  expect(addresses.map(kindOf)).toEqual(addresses.map(() => kind));
});

test('a host that the install reached stays allowed, on those ports, and no other is', async () => {
  const { hosts, allows, asked } = hostsWith();
  expect(await hosts.learnFrom(() => allows('files.test'))).toBe(true);

  expect(await allows('files.test')).toBe(true);
  expect(await allows('files.test', 22)).toBe(false);
  expect(await allows('other.test')).toBe(false);
  expect(hosts.learnedSoFar).toEqual(['files.test']);
  expect(asked).not.toContain('other.test');
});

test('the network is closed again after an install that throws', async () => {
  const { hosts, allows } = hostsWith();
  await expect(hosts.learnFrom(() => Promise.reject(new Error('stopped')))).rejects.toThrow();

  expect(await allows('other.test')).toBe(false);
});

test.each(['model.test', 'model.test.', 'link.test', 'intranet.test', 'both.test', '127.0.0.1'])(
  '%s is not learned, nor taken from what was stored',
  async (host) => {
    const { hosts, allows } = hostsWith();

    expect(await hosts.learnFrom(() => allows(host))).toBe(false);
    expect(hosts.learnedSoFar).toEqual([]);

    hosts.allowLearned([host]);
    expect(await allows(host)).toBe(false);
  },
);

test('a learned name is judged at each connection, which goes to the address that was judged', async () => {
  const { hosts, allows, table } = hostsWith();
  hosts.allowLearned(['files.test']);

  const { resolved } = await hosts.admit({ host: 'files.test', port: 443 });
  expect(resolved).toEqual([{ address: PUBLIC, family: 4 }]);

  table['files.test'] = ['192.168.0.1'];
  expect(await allows('files.test')).toBe(false);
});

test("a name that only the machine's proxy can resolve is learned", async () => {
  const { hosts, allows } = hostsWith();

  expect(await hosts.learnFrom(() => allows('unknown.test'))).toBe(true);
  expect(hosts.learnedSoFar).toEqual(['unknown.test']);
});

test.each([
  ['intranet.test', true],
  ['127.0.0.1', true],
  ['registry.test', true],
  ['link.test', false],
  ['model.test', false],
])('as a configured registry, %s is allowed: %s, and is never stored', async (host, expected) => {
  const { hosts, allows } = hostsWith();
  hosts.allowRegistries([{ host, port: 443 }]);

  expect(await allows(host)).toBe(expected);
  expect(await hosts.learnFrom(() => allows(host))).toBe(expected);
  expect(hosts.learnedSoFar).toEqual([]);
});

test('`allowHosts` is exact, also for the install, and `extraHosts` adds to either', async () => {
  const exact = hostsWith({ allowHosts: [], extraHosts: ['intranet.test'] });
  const learning = hostsWith({ extraHosts: ['intranet.test'] });

  expect(await exact.hosts.learnFrom(() => exact.allows('files.test'))).toBe(false);
  expect(await learning.hosts.learnFrom(() => learning.allows('files.test'))).toBe(true);
  expect([await exact.allows('intranet.test'), await learning.allows('intranet.test')]).toEqual([
    true,
    true,
  ]);
});
