import { setMaxListeners } from 'node:events';
import type { FailsWhen } from '../../generated/prisma/client.ts';
import { HttpError } from '../../platform/http/error.ts';
import type { Services } from '../../platform/services.ts';
import { tidy } from '../alarms/finding.ts';
import { BadAnswer, type Observation } from './kinds/kind.ts';
import { checkKinds } from './kinds/registry.ts';
import { HIDDEN } from './kinds/request-settings.ts';
import type { CheckSettings } from './settings.ts';

const MAX_MESSAGE_LENGTH = 500;
/** Shorter values, such as the 1 of `?verbose=1`, are no secrets, and hiding them would garble every message. */
const MIN_SECRET_LENGTH = 4;
/** A timer that fires this late shows that Belfry stood still, and may have left an answer unread. */
const STALL_MS = 1000;
/** Belfry's own machine has run out of something. */
const OWN_FAULTS = ['EMFILE', 'ENFILE', 'ENOMEM', 'ENOBUFS', 'EADDRNOTAVAIL', 'EAFNOSUPPORT', 'EAI_MEMORY'];

/** Makes one check, of a kind that calls its target. It ends within the check's time limit, or at `stopping`. */
export async function observe(
  { http, clock }: Pick<Services, 'http' | 'clock'>,
  { kind, settings }: Pick<CheckSettings, 'kind' | 'settings'>,
  failsWhen: FailsWhen,
  stopping?: AbortSignal,
): Promise<Observation> {
  const caller = checkKinds[kind]!.caller!;
  const seconds = caller.timeoutSeconds(settings);
  const connections = new AbortController();
  // Each redirect adds a connection.
  setMaxListeners(0, connections.signal);
  const startedAt = performance.now();
  const elapsedMs = (): number => Math.round(performance.now() - startedAt);

  let end: (observation: Observation) => void;
  const stop = (): void => end({ outcome: 'NO_DATA', message: 'Belfry was held up during this check.' });
  const timer = setTimeout(() => {
    if (elapsedMs() > seconds * 1000 + STALL_MS) stop();
    else end({ outcome: caller.unanswered, message: `No complete answer within ${seconds} s.` });
  }, seconds * 1000);
  stopping?.addEventListener('abort', stop);
  const seen = await new Promise<Observation>((resolve) => {
    end = resolve;
    caller.call(settings, { http: http.team, now: clock.now(), failsWhen, signal: connections.signal }).then(
      (observation) => end({ ...observation, responseMs: elapsedMs() }),
      (error: Error) => end(ofFailure(error, caller.unanswered)),
    );
  });
  clearTimeout(timer);
  stopping?.removeEventListener('abort', stop);
  connections.abort();
  const message = withoutSecrets(seen.message ?? '', caller.secrets?.(settings) ?? []);
  return { ...seen, message: tidy(message, MAX_MESSAGE_LENGTH) };
}

function ofFailure(error: NodeJS.ErrnoException, unanswered: Observation['outcome']): Observation {
  if (error instanceof BadAnswer) return { outcome: unanswered, message: error.message };
  const { reason, message } = HttpError.from(error, false);
  // Whatever the network does to a connection has a code.
  const isOurs = reason === 'forbidden' || !error.code || OWN_FAULTS.includes(error.code);
  return isOurs
    ? { outcome: 'ERROR', message: `Belfry could not make the check. ${message}` }
    : { outcome: unanswered, message };
}

/** A target may repeat what it was sent, as in "invalid token abc". */
function withoutSecrets(message: string, secrets: string[]): string {
  return secrets
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
    .sort((one, other) => other.length - one.length)
    .reduce((text, secret) => text.replaceAll(secret, HIDDEN), message);
}
