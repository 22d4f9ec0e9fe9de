import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Probe } from '../../generated/prisma/client.ts';
import { ifGiven, InputError, inputError, parseInput, wholeNumber } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { checkKinds } from './kinds/registry.ts';

const USUAL_EVERY_SECONDS = 60;
/** A save waits no longer for a name to resolve. The guard judges every connection anyway. */
const LOOKUP_MS = 3000;

const checkInput = z.looseObject({
  everySeconds: ifGiven(wholeNumber(10, 86_400)),
  paused: ifGiven(z.boolean()),
});

/** A check with its secrets in the open. */
export interface CheckSettings {
  kind: string;
  settings: unknown;
  everySeconds: number;
  paused: boolean;
}

export function openCheck(
  { vault }: Pick<Services, 'vault'>,
  probe: Pick<Probe, 'kind' | 'sealed' | 'everySeconds' | 'dueAt'>,
): CheckSettings {
  const { kind, sealed, everySeconds, dueAt } = probe;
  return { kind, settings: vault.unseal(sealed), everySeconds, paused: dueAt === null };
}

/** What may be shown of a check. The kind's settings are under the kind's name. */
export function showCheck(
  services: Pick<Services, 'vault'>,
  probe: Probe,
): { everySeconds: number; paused: boolean; nextAt: Date | null; pingedAt: Date | null } {
  const { kind, settings, everySeconds, paused } = openCheck(services, probe);
  const nextAt = paused ? null : (probe.expectedBy ?? probe.dueAt);
  return { everySeconds, paused, nextAt, pingedAt: probe.pingedAt, [kind]: checkKinds[kind]!.show(settings) };
}

/** Lays a monitor's `check` input over what is stored. */
export function settleCheck(input: unknown, stored: CheckSettings | null): CheckSettings {
  const given = parseInput(checkInput, input, ['check']);
  const chosen = chosenKind(given);
  const kind = chosen?.kind ?? stored?.kind;
  if (!kind) throw inputError('REQUIRED', ['check'], `Give one of ${Object.keys(checkKinds).join(', ')}.`);

  const same = stored?.kind === kind ? stored : undefined;
  const definition = checkKinds[kind]!;
  const settings = chosen
    ? under(['check', kind], () => definition.settle(chosen.given, same?.settings))
    : same?.settings;
  const everySeconds =
    given.everySeconds ?? same?.everySeconds ?? definition.usualEverySeconds ?? USUAL_EVERY_SECONDS;
  if ((definition.caller?.timeoutSeconds(settings) ?? 0) > everySeconds) {
    const message = 'The time limit cannot be longer than the time between checks.';
    throw inputError('INVALID', ['check', kind, 'timeoutSeconds'], message);
  }
  return { kind, settings, everySeconds, paused: given.paused ?? stored?.paused ?? false };
}

/** Refuses a `check` input whose target the guard would refuse. It resolves a name, so call it outside any lock. */
export async function refuseForbiddenTarget({ http }: Pick<Services, 'http'>, input: unknown): Promise<void> {
  const chosen = input ? chosenKind(parseInput(checkInput, input, ['check'])) : null;
  const caller = chosen && checkKinds[chosen.kind]!.caller;
  if (!caller) return;
  const refusal = await Promise.race([
    http.team.endpointRefusal(caller.endpoint(chosen.given)),
    sleep(LOOKUP_MS, null, { ref: false }),
  ]);
  if (refusal) throw inputError('NOT_ALLOWED', ['check', chosen.kind, caller.field], refusal);
}

function chosenKind(check: Record<string, unknown>): { kind: string; given: unknown } | null {
  const [kind, another] = Object.keys(checkKinds).filter((name) => check[name]);
  if (another) throw inputError('INVALID', ['check', another], 'A check has only one kind.');
  return kind ? { kind, given: parseInput(checkKinds[kind]!.input, check[kind], ['check', kind]) } : null;
}

function under<Result>(path: string[], work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problems.map((one) => ({ ...one, field: [...path, ...(one.field ?? [])] })));
  }
}
