import { openTransports } from '../../channels/open.ts';
import type { Lane } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { accountOf } from './account.ts';
import { type Learnt, limitsOf, nothingLearnt } from './limits.ts';
import { readPace } from './pace-store.ts';

/** The limits that the provider in use has taught the lane, as of its last refusal. */
export async function learntPace(
  services: Services,
  lane: Lane,
): Promise<Pick<Learnt, 'perSecond' | 'connections'>> {
  const { kind, settings } = await accountOf(services, lane);
  const transports = kind === 'provider' && settings ? openTransports(services, lane.channel, settings) : [];
  for (const transport of transports) transport.close?.();
  const account = transports.at(lane.failoverCause === null ? 0 : -1)?.rateLimit?.account;
  const learnt = account ? await readPace(services.pool, account) : nothingLearnt;
  const limits = limitsOf(learnt);
  return {
    perSecond: limits.perSecond < Infinity ? learnt.perSecond : null,
    connections: limits.connections < Infinity ? learnt.connections : null,
  };
}
