import { z } from 'zod';
import { wholeNumber } from '../../../platform/input.ts';
import { MAX_PERIOD_SECONDS } from '../../monitors/listening.ts';
import { withDefault } from './fields.ts';
import type { CheckKind } from './kind.ts';

const input = z.object({
  periodSeconds: wholeNumber(10, MAX_PERIOD_SECONDS),
  graceSeconds: withDefault(wholeNumber(0, MAX_PERIOD_SECONDS), 60),
});
export type HeartbeatSettings = z.infer<typeof input>;

/** It calls nobody. `../heartbeats` takes its pings, and notices when they stop. */
export const heartbeat: CheckKind<HeartbeatSettings, HeartbeatSettings> = {
  input,
  settle: (given) => given,
  show: (settings) => settings,
};
