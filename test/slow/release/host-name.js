// Loaded with `--import`. A record names its worker's host, and only that host may settle it.

import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';

os.hostname = () => 'laptop';
syncBuiltinESMExports();
