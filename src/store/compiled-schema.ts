// A module of its own, so that only a long listing loads zod's compiler and waits for it.

import * as z from 'zod';
import { recordSchema } from '../core/record.js';

export const compiledRecordSchema = z.compile(recordSchema);
