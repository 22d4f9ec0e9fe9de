import { z } from 'zod';
import { type CheckOutcome, FailsWhen, type Project } from '../../generated/prisma/client.ts';
import { ifGiven, inputError, parseInput } from '../../platform/input.ts';
import { key } from '../../platform/names.ts';
import type { Services } from '../../platform/services.ts';
import { isBeyond } from '../monitors/judge.ts';
import { amount } from '../monitors/window.ts';
import type { Observation } from './kinds/kind.ts';
import { checkKinds } from './kinds/registry.ts';
import { observe } from './observe.ts';
import { openCheck, refuseForbiddenTarget, settleCheck } from './settings.ts';

const trialInput = z.object({
  monitor: ifGiven(key),
  check: z.unknown().optional(),
  threshold: amount.nullish(),
  failsWhen: ifGiven(z.enum(FailsWhen)),
});

/** Makes a check as it would be saved, and records nothing. */
export async function checkNow(
  services: Services,
  { id: projectId }: Project,
  input: unknown,
): Promise<Omit<Observation, 'outcome'> & { outcome: CheckOutcome | null }> {
  const given = parseInput(trialInput, input);
  const monitor = given.monitor
    ? await services.db.monitor.findFirst({
        where: { projectId, key: given.monitor },
        include: { probe: true },
      })
    : undefined;
  if (monitor === null) throw inputError('NOT_FOUND', ['monitor'], `There is no monitor "${given.monitor}".`);
  const check = settleCheck(given.check ?? {}, monitor?.probe ? openCheck(services, monitor.probe) : null);
  if (!checkKinds[check.kind]!.caller)
    throw inputError('NOT_ALLOWED', ['check'], 'Belfry cannot try a heartbeat. Call its URL instead.');
  await refuseForbiddenTarget(services, given.check);

  const { threshold = monitor?.threshold ?? null, failsWhen = monitor?.failsWhen ?? 'ABOVE' } = given;
  const seen = await observe(services, check, failsWhen);
  if (seen.value === undefined || threshold === null) return { ...seen, outcome: seen.outcome ?? null };
  return { ...seen, outcome: isBeyond({ threshold, failsWhen }, seen.value) ? 'FAILING' : 'PASSING' };
}
