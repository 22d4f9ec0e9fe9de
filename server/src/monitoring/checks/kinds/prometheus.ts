import { z } from 'zod';
import type { FailsWhen } from '../../../generated/prisma/client.ts';
import { required, text } from '../../../platform/input.ts';
import { MAX_AMOUNT } from '../../monitors/window.ts';
import { ask, jsonIn, readBody } from './exchange.ts';
import { BadAnswer, type CheckKind, type Observation, type Run } from './kind.ts';
import {
  confidentialIn,
  firstEndpointOf,
  headersOf,
  requestInput,
  type RequestSettings,
  secretsOf,
  settleRequest,
  showRequest,
} from './request-settings.ts';

const input = requestInput.extend({ query: required(text(4000)) });
type Settings = RequestSettings & { query: string };

export const prometheus: CheckKind<z.infer<typeof input>, Settings> = {
  input,
  givesValues: true,
  settle: (given, stored) => ({ ...settleRequest(given, stored), query: given.query }),
  show: (settings) => ({ ...showRequest(settings), query: settings.query }),
  caller: {
    field: 'url',
    endpoint: firstEndpointOf,
    // The query is about something else than the server that answers it.
    unanswered: 'ERROR',
    timeoutSeconds: (settings) => settings.timeoutSeconds,
    secrets: secretsOf,
    call,
  },
};

const sample = z
  .tuple([z.number(), z.string()])
  .transform(([, value]) => Number(value.replace(/Inf$/, 'Infinity')));
const series = z.object({ metric: z.record(z.string(), z.string()), value: sample });
type Series = z.infer<typeof series>;

const refusal = z.object({ status: z.literal('error'), error: z.string() });
const success = z.object({ status: z.literal('success'), data: z.unknown() });
const numbers = z.union([
  z
    .object({ resultType: z.literal('vector'), result: z.array(series).nullable() })
    .transform(({ result }) => result ?? []),
  z
    .object({ resultType: z.literal('scalar'), result: sample })
    .transform(({ result }): Series[] => [{ metric: {}, value: result }]),
]);

async function call(settings: Settings, run: Run): Promise<Observation> {
  const { query, caCertificate } = settings;
  const url = new URL(settings.url);
  url.pathname = url.pathname.replace(/(\/api\/v1(\/query)?)?\/?$/, '/api/v1/query');
  url.search += `${url.search && '&'}query=${encodeURIComponent(query)}`;
  const reply = await ask(
    {
      url,
      method: 'GET',
      headers: headersOf(settings),
      body: null,
      caCertificate,
      confidential: confidentialIn(settings),
    },
    run,
  );
  const json = jsonIn(await readBody(reply));

  const refused = refusal.safeParse(json).data;
  if (refused) throw new BadAnswer(`The query was refused: ${refused.error}`);
  const answer = success.safeParse(json).data;
  if (!answer || reply.statusCode !== 200)
    throw new BadAnswer(`The reply (HTTP ${reply.statusCode}) is not the answer to a query.`);
  const all = numbers.safeParse(answer.data).data;
  if (!all) throw new BadAnswer('The query must give numbers, but gives a range, a histogram or text.');
  return worstOf(all, run.failsWhen);
}

/** The monitor fails if any series does. NaN, as of 0 errors in 0 requests, says nothing either way. */
function worstOf(all: Series[], failsWhen: FailsWhen): Observation {
  const known = all.filter(({ value }) => !Number.isNaN(value));
  if (known.length === 0)
    return {
      outcome: 'NO_DATA',
      message: all.length > 0 ? 'The query gives NaN.' : 'The query gives no series.',
    };
  const { metric, value } = known.reduce((worst, one) =>
    (failsWhen === 'ABOVE' ? one.value > worst.value : one.value < worst.value) ? one : worst,
  );
  const { __name__: name = '', ...labels } = metric;
  const pairs = Object.entries(labels).map(([label, text]) => `${label}=${JSON.stringify(text)}`);
  const which = name + (pairs.length > 0 ? `{${pairs.join(', ')}}` : '') || 'The answer';
  return {
    value: Math.max(-MAX_AMOUNT, Math.min(MAX_AMOUNT, value)),
    message: `${which} is ${value}${known.length > 1 ? `, the worst of ${known.length} series` : ''}.`,
  };
}
