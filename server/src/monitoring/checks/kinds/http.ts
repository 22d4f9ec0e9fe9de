import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { inputError, line, list, text, wholeNumber } from '../../../platform/input.ts';
import { ask, jsonIn, readBody } from './exchange.ts';
import { orNone, withDefault } from './fields.ts';
import type { CheckKind, Observation, Run } from './kind.ts';
import {
  confidentialIn,
  firstEndpointOf,
  headersOf,
  keeper,
  requestInput,
  type RequestSettings,
  secretsOf,
  settleRequest,
  showRequest,
} from './request-settings.ts';

const method = z.enum(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']);

const input = requestInput.extend({
  method: withDefault(z.string().toUpperCase().pipe(method), 'GET'),
  body: z.string().max(64_000).nullish(),
  statuses: withDefault(list(wholeNumber(200, 599), 400), []),
  text: orNone(text(1000)),
  jsonPath: orNone(line(200)),
  jsonValue: orNone(line(1000)),
});
type Given = z.infer<typeof input>;
type Settings = RequestSettings & Omit<Given, keyof RequestSettings | 'body'> & { body: string | null };

export const http: CheckKind<Given, Settings> = {
  input,
  settle(given, stored) {
    const { method, text, jsonPath, jsonValue } = given;
    if (jsonValue && !jsonPath) throw inputError('REQUIRED', ['jsonPath'], 'Say where the value is.');
    if (method === 'HEAD' && (text || jsonPath))
      throw inputError('INVALID', ['method'], 'The reply to HEAD has no body to look into.');
    const request = settleRequest(given, stored);
    const keepsBody = given.body === undefined && stored?.body;
    const body = keepsBody ? keeper(given, stored)(stored.body, 'body') : given.body || null;
    return { ...given, ...request, body };
  },
  show(settings) {
    const { method, body, statuses, text, jsonPath, jsonValue } = settings;
    return { ...showRequest(settings), method, hasBody: body !== null, statuses, text, jsonPath, jsonValue };
  },
  caller: {
    field: 'url',
    endpoint: firstEndpointOf,
    unanswered: 'FAILING',
    timeoutSeconds: (settings) => settings.timeoutSeconds,
    secrets: secretsOf,
    call,
  },
};

async function call(settings: Settings, run: Run): Promise<Observation> {
  const { url, method, body, caCertificate, statuses, text, jsonPath } = settings;
  const headers = headersOf(settings);
  if (body !== null && jsonIn(body) !== undefined) headers['content-type'] ??= 'application/json';
  const reply = await ask(
    { url: new URL(url), method, headers, body, caCertificate, confidential: confidentialIn(settings) },
    run,
    statuses,
  );
  const status = reply.statusCode!;
  if (statuses.length > 0 ? !statuses.includes(status) : status >= 300)
    return { outcome: 'FAILING', message: `HTTP ${status}` };

  const fault = faultIn(await readBody(reply, Boolean(text || jsonPath)), settings);
  return fault
    ? { outcome: 'FAILING', message: `HTTP ${status}, but ${fault}.` }
    : { outcome: 'PASSING', message: `HTTP ${status}` };
}

function faultIn(body: string, { text, jsonPath, jsonValue }: Settings): string | null {
  if (text && !body.includes(text)) return 'the reply does not contain the text';
  if (!jsonPath) return null;
  const json = jsonIn(body);
  if (json === undefined) return 'the reply is not JSON';
  const found = valueAt(json, jsonPath);
  if (found === undefined) return `the reply has no ${jsonPath}`;
  if (jsonValue === null || found === jsonValue || isDeepStrictEqual(found, jsonIn(jsonValue))) return null;
  // A whole object may hold what the team's chat should not see.
  const shown = found && typeof found === 'object' ? 'an object or a list' : JSON.stringify(found);
  return `${jsonPath} is ${shown} instead of ${jsonValue}`;
}

/** Follows a path such as `$.checks[0].state`, or `checks["db.main"]` where a name holds a dot. */
function valueAt(json: unknown, path: string): unknown {
  let value = json;
  for (const [step, quoted] of path.replace(/^\$(?=$|[.[])/, '').matchAll(/["']([^"']*)["']|[^.[\]]+/g)) {
    const key = quoted ?? step;
    if (!value || typeof value !== 'object' || !Object.hasOwn(value, key)) return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}
