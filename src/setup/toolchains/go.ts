import { SETUP } from './steps.js';
import type { Language } from './toolchain.js';

export const go: Language = {
  manifests: ['go.mod'],

  detect: (folder) => ({
    name: 'go',
    install: 'go mod download',
    checks: ['go test ./...'],
    setUp: [{ uses: SETUP.go, with: { 'go-version-file': folder.pathOf('go.mod'), cache: false } }],
  }),
};
