// Which hosts the sandbox's programs may reach. Shipper knows no package host itself: it notes
// those that the default branch's install uses.

import dns, { type LookupAddress } from 'node:dns';
import { type Address, entryFor, isAllowed, type SandboxOptions } from '../../settings/sandbox.js';
import { kindOf } from './addresses.js';
import { type Destination, withoutBrackets } from './connect.js';

type Resolver = (host: string) => Promise<LookupAddress[]>;

const resolveHere: Resolver = (host) => dns.promises.lookup(host, { all: true });

export class Hosts {
  /** With `allowHosts`, the settings are the whole list. */
  readonly learns: boolean;

  private readonly listed: string[];
  private registries: string[] = [];
  private readonly learned = new Set<string>();
  private isOpen = false;

  constructor(
    { allowHosts, extraHosts }: Pick<SandboxOptions, 'allowHosts' | 'extraHosts'>,
    /** With a key of its own, a program could carry the code off through one of these. */
    private readonly modelHosts: string[],
    private readonly resolve = resolveHere,
  ) {
    this.learns = allowHosts === undefined;
    this.listed = [...(allowHosts ?? []), ...extraHosts];
  }

  /** The entries that may be on this machine or its network. */
  get named(): string[] {
    return [...this.listed, ...this.registries];
  }

  /** They are all public, so they are no secret and hold on every machine. */
  get learnedSoFar(): string[] {
    return [...this.learned].sort();
  }

  /** The setting that allows one more host. */
  get setting(): string {
    return this.learns ? 'sandbox.extraHosts' : 'sandbox.allowHosts';
  }

  allowRegistries(addresses: Address[]): void {
    this.registries = addresses.filter((address) => !this.isModel(address)).map(entryFor);
  }

  allowLearned(entries: string[]): void {
    for (const entry of entries) this.learned.add(entry);
  }

  /** Any public host can be reached while `install` runs, and stays allowed. Only for merged code. */
  async learnFrom<Result>(install: () => Promise<Result>): Promise<Result> {
    this.isOpen = this.learns;

    try {
      return await install();
    } finally {
      this.isOpen = false;
    }
  }

  /** Where to connect to, or undefined if the host is refused. */
  async admit(address: Address): Promise<Destination | undefined> {
    if (isAllowed(this.listed, address)) return address;

    // A refused name is not even looked up, because the name itself could carry data.
    const isRegistry = isAllowed(this.registries, address);
    const isKnown = isRegistry || this.isOpen || this.learned.has(entryFor(address));
    if (!isKnown || this.isModel(address)) return undefined;

    // Behind a proxy, the machine itself may be unable to resolve a name.
    const resolved = await this.resolve(withoutBrackets(address.host)).catch(() => []);
    const kinds = resolved.map((each) => kindOf(each.address));
    if (kinds.includes('forbidden') || (kinds.includes('private') && !isRegistry)) return undefined;

    if (!isRegistry) this.learned.add(entryFor(address));
    return { ...address, resolved };
  }

  private isModel({ host, port }: Address): boolean {
    return isAllowed(this.modelHosts, { host: host.replace(/\.$/, ''), port });
  }
}
