import type { Language } from './toolchain.js';

export const rust: Language = {
  manifests: ['Cargo.toml'],

  detect(folder) {
    const isPinned = folder.nearest('rust-toolchain.toml', 'rust-toolchain');

    return {
      name: 'cargo',
      install: folder.has('Cargo.lock') ? 'cargo fetch --locked' : 'cargo fetch',
      checks: ['cargo test'],
      setUp: [
        isPinned
          ? { run: 'rustup toolchain install', folder: folder.path }
          : { run: 'rustup default stable' },
      ],
    };
  },
};
