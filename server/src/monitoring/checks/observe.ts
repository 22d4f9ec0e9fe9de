import { setMaxListeners } from 'node:events';
import type { FailsWhen } from '../../generated/prisma/client.ts';
import { HttpError } from '../../platform/http/error.ts';
import type { Services } from '../../platform/services.ts';
import { tidy } from '../alarms/machine-text.ts';
import { BadAnswer, type Observation } from './kinds/kind.ts';
import { checkKinds } from './kinds/registry.ts';
import { HIDDEN } from './kinds/request-settings.ts';
import type { CheckSettings } from './settings.ts';
import { Stopwatch } from './stopwatch.ts';

const MAX_MESSAGE_LENGTH = 500;
/** What a target does to a caller that has stood still. */
const HUNG_UP = ['ECONNRESET', 'EPIPE'];
/** Belfry's own machine has run out of something. */
const OWN_FAULTS = ['EMFILE', 'ENFILE', 'ENOMEM', 'ENOBUFS', 'EADDRNOTAVAIL', 'EAFNOSUPPORT', 'EAI_MEMORY'];

const heldUp: Observation = { outcome: 'NO_DATA', message: 'Belfry stopped during this check.' };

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

  let end: (observation: Observation) => void;
  const stop = (): void => end(heldUp);
  stopping?.addEventListener('abort', stop);
  const stopwatch = new Stopwatch(seconds * 1000, () =>
    end({ outcome: caller.unanswered, message: `No complete answer within ${seconds} s.` }),
  );
  const seen = await new Promise<Observation>((resolve) => {
    end = resolve;
    caller.call(settings, { http: http.team, now: clock.now(), failsWhen, signal: connections.signal }).then(
      (observation) => {
        const { ms, hasStalled } = stopwatch.read();
        end({ ...observation, responseMs: hasStalled ? undefined : ms });
      },
      (error: NodeJS.ErrnoException) => {
        const mayHaveGivenUp = HUNG_UP.includes(error.code ?? '') && stopwatch.read().hasStalled;
        end(mayHaveGivenUp ? heldUp : ofFailure(error, caller.unanswered));
      },
    );
  });
  stopwatch.stop();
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
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
    .sort((one, other) => other.length - one.length)
    .reduce((text, secret) => text.replaceAll(secret, HIDDEN), message);
}
