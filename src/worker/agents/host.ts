/** The machine that an agent runs on. */
export interface Host {
  /** The whole environment, from which an agent takes its own credentials and settings. */
  env: NodeJS.ProcessEnv;
  /** On a runner: where the pinned CLI is installed when there is none on the PATH. */
  installDir?: string;
  /** How long that may take. The default is five minutes. */
  installTimeoutMs?: number;
  /** The user's checkout, where a relative `run` path is looked for if the workspace lacks it. */
  checkout: string;
}
