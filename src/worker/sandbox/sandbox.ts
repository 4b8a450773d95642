// The sandbox of one step. Each program gets a new bubblewrap, and they share a home and a proxy.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { AGENTS, CLI_NAMES } from '../../agents/registry.js';
import type { Program } from '../../core/ports/program.js';
import type { Address, SandboxOptions } from '../../settings/sandbox.js';
import { bubblewrapCommand, findBubblewrap, tryBubblewrap } from './bubblewrap.js';
import { Hosts } from './hosts.js';
import { modelHosts, ModelKeys } from './model-keys.js';
import { mountsFor, type View } from './mounts.js';
import { SandboxProxy } from './proxy.js';
import { relayCommand, SOCKET_FOLDER } from './relay.js';
import { removeLinks } from './remove-links.js';
import type { Spending } from './spending.js';
import { sandboxVariables } from './variables.js';
import { machineView, type Site, withPackages } from './visible-files.js';
import { borrowedObjects, confineGit } from './workspace-git.js';

/** A stop signals every process, and bubblewrap's death would cut the program's grace short. */
const IGNORING_SIGTERM = ['/bin/sh', '-c', 'trap "" TERM; exec "$@"', 'sh'];

interface Parts {
  bubblewrap: string;
  machine: View;
  home: string;
  sockets: string;
  hosts: Hosts;
  keys: ModelKeys;
  proxy: SandboxProxy;
}

/** Throws a refusal, with the fix, if this machine cannot run a sandbox. */
export async function openSandbox(
  options: SandboxOptions,
  site: Site & { scratchDir: string; spending?: Spending; log: (line: string) => void },
): Promise<Sandbox> {
  const { env, scratchDir, privateFolders, spending, log } = site;

  const bubblewrap = findBubblewrap(env);
  const machine = machineView(
    { ...site, privateFolders: [...privateFolders, scratchDir] },
    options.readPaths,
  );
  await tryBubblewrap(bubblewrap, mountsFor(machine));

  const [home, sockets] = [join(scratchDir, 'home'), join(scratchDir, 'sockets')];
  for (const path of [home, sockets]) mkdirSync(path, { recursive: true, mode: 0o700 });

  const keys = new ModelKeys(env);
  const hosts = new Hosts(options, modelHosts(env));
  const proxy = new SandboxProxy({ folder: sockets, hosts, keys, spending, log });
  await proxy.start();

  return new Sandbox({ bubblewrap, machine, home, sockets, hosts, keys, proxy });
}

export class Sandbox {
  private readonly workspaces = new Map<string, View>();

  constructor(private readonly parts: Parts) {}

  get home(): string {
    return this.parts.home;
  }

  get refusedHosts(): string[] {
    return [...this.parts.proxy.refused];
  }

  /** Those that were refused while the last program ran. */
  get refusedToLast(): string[] {
    return [...this.parts.proxy.refusedLately];
  }

  get reachedLimit(): string | undefined {
    return this.parts.proxy.reachedLimit;
  }

  get hosts(): Hosts {
    return this.parts.hosts;
  }

  async allowRegistries(addresses: Address[]): Promise<void> {
    this.hosts.allowRegistries(addresses);
    await this.parts.proxy.forwardLoopback();
  }

  /** The same variables, with a placeholder for each model's key and the proxy as its address. */
  withPlaceholders(env: Record<string, string>): Record<string, string> {
    return this.parts.keys.replaceIn(env);
  }

  /** The command line and environment that run `program` inside. Its `cwd` is a workspace. */
  wrap(program: Program, env: Record<string, string>) {
    const { bubblewrap, machine, home, sockets, proxy } = this.parts;
    const { cwd, reads = [], writes = [] } = program;
    proxy.refusedLately.clear();

    const own = { read: reads.flatMap(withPackages), write: [home, ...writes] };
    const mounts = [
      ...['--ro-bind', sockets, SOCKET_FOLDER],
      ...mountsFor(machine, this.enter(cwd), own),
    ];

    return {
      prefix: [
        ...IGNORING_SIGTERM,
        ...bubblewrapCommand(bubblewrap, mounts, cwd),
        ...relayCommand(proxy.forwards),
      ],
      env: sandboxVariables(this.withPlaceholders(env), home),
    };
  }

  /** Makes safe the folders that Shipper itself reads and writes. Call it once `program` is gone. */
  cleanUpAfter({ cwd, writes = [] }: Program): void {
    const conversations = CLI_NAMES.map((name) => join(this.home, AGENTS[name].cli.configFolder));
    for (const path of [join(cwd, '.git'), ...writes, ...conversations]) removeLinks(path);
  }

  close(): void {
    this.parts.proxy.close();
  }

  /** What a workspace needs is read once, while it is still as Shipper made it. */
  private enter(workspace: string): View {
    const known = this.workspaces.get(workspace);
    if (known) return known;

    const { bubblewrap, machine } = this.parts;
    const view = { read: borrowedObjects(workspace), write: [workspace] };

    // As process 1, git counts as ended only once all that it started has ended too.
    const options = ['--as-pid-1', ...mountsFor(machine, view)];
    confineGit(workspace, bubblewrapCommand(bubblewrap, options, workspace));
    this.workspaces.set(workspace, view);
    return view;
  }
}
