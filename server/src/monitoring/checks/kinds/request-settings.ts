// The URL and headers of a request, and the rules for the secrets in them.
import { unescape } from 'node:querystring';
import { z } from 'zod';
import type { Endpoint } from '../../../platform/http/client.ts';
import { inputError, line, list, required } from '../../../platform/input.ts';
import { caCertificate, timeoutSeconds, withDefault, withoutBrackets } from './fields.ts';

/** Stands for a secret where settings are shown, and for the stored secret where they are given. */
export const HIDDEN = '***';

/** Shorter values, such as the 1 of `?verbose=1`, are no secrets, and hiding them would garble every message. */
const MIN_SECRET_LENGTH = 4;

const MANAGED_HEADERS =
  /^(connection|content-length|expect|keep-alive|te|trailer|transfer-encoding|upgrade)$/i;

const header = z.object({
  name: required(line(200))
    .regex(/^[\w!#$%&'*+.^`|~-]*$/, 'This is not the name of a header.')
    .refine(
      (name) => !MANAGED_HEADERS.test(name),
      'Belfry manages the connection, so this header cannot be set.',
    ),
  value: z
    .string()
    .trim()
    .max(8000)
    .regex(/^[\t -~]*$/, 'Use one line of ASCII characters.')
    .nullish(),
});

export const requestInput = z.object({
  url: required(line(2000)).refine(
    (url) => /^https?:$/.test(URL.parse(url)?.protocol ?? ''),
    'Give a URL that starts with https:// or http://.',
  ),
  headers: list(header, 20)
    .refine(
      (headers) => new Set(headers.map(({ name }) => name.toLowerCase())).size === headers.length,
      'Give each header once.',
    )
    .nullish(),
  secretsOverHttp: withDefault(z.boolean(), false),
  caCertificate,
  timeoutSeconds,
});

export interface RequestSettings {
  url: string;
  headers: { name: string; value: string }[];
  secretsOverHttp: boolean;
  caCertificate: string | null;
  timeoutSeconds: number;
}

export function endpointOf({ hostname, port, protocol }: URL, hasSecrets: boolean): Endpoint {
  const isPlain = protocol === 'http:';
  return {
    host: withoutBrackets(hostname),
    port: Number(port || (isPlain ? 80 : 443)),
    exposesSecrets: isPlain && hasSecrets,
  };
}

/** A request's settings, as they are given or as they are stored. */
type Request = Pick<z.infer<typeof requestInput>, 'url' | 'headers' | 'secretsOverHttp'> & {
  body?: string | null;
};

/** Where the first request goes. */
export function firstEndpointOf(request: Request): Endpoint {
  return endpointOf(new URL(request.url), confidentialIn(request).length > 0);
}

/** The secrets that must not cross a public network unencrypted. */
export function confidentialIn(request: Request): string[] {
  return request.secretsOverHttp ? [] : secretsOf(request);
}

/** Gives a stored secret for use in the new settings, or refuses at the field that asks for it. */
type Keep = (secret: string | null | undefined, ...field: string[]) => string;

/** A secret is kept only for the server that it was entered for. Otherwise an edit could send it anywhere. */
export function keeper(given: z.infer<typeof requestInput>, stored: RequestSettings | undefined): Keep {
  const storedHost = stored && valueOf(stored.headers, 'host');
  const givenHost = given.headers?.find(({ name }) => name.toLowerCase() === 'host');
  const isSameServer =
    stored &&
    new URL(given.url).origin === new URL(stored.url).origin &&
    given.caCertificate === stored.caCertificate &&
    given.secretsOverHttp === stored.secretsOverHttp &&
    (!given.headers || (givenHost && (givenHost.value ?? storedHost)) === storedHost);
  return (secret, ...field) => {
    if (secret === null || secret === undefined)
      throw inputError('REQUIRED', field, 'No secret is stored for this. Enter its value.');
    if (!isSameServer)
      throw inputError(
        'REQUIRED',
        field,
        'The stored secret is for another server or connection. Enter it again, or remove it.',
      );
    return secret;
  };
}

export function settleRequest(
  given: z.infer<typeof requestInput>,
  stored: RequestSettings | undefined,
): RequestSettings {
  const keep = keeper(given, stored);
  const headers =
    given.headers?.map(({ name, value }, index) => ({
      name,
      value: value ?? keep(stored && valueOf(stored.headers, name), 'headers', String(index), 'value'),
    })) ?? stored?.headers.map(({ name, value }) => ({ name, value: keep(value, 'headers') }));
  return {
    url: settleUrl(new URL(given.url), stored && new URL(stored.url), keep),
    headers: headers ?? [],
    secretsOverHttp: given.secretsOverHttp,
    caCertificate: given.caCertificate,
    timeoutSeconds: given.timeoutSeconds,
  };
}

function valueOf(headers: RequestSettings['headers'], wanted: string): string | undefined {
  return headers.find(({ name }) => name.toLowerCase() === wanted.toLowerCase())?.value;
}

function settleUrl(url: URL, stored: URL | undefined, keep: Keep): string {
  if (url.username === HIDDEN) {
    const hasLogin = stored?.username || stored?.password;
    url.username = keep(hasLogin ? stored.username : null, 'url');
    if (url.password === '' || url.password === HIDDEN) url.password = stored!.password;
  } else if (url.password === HIDDEN) url.password = keep(stored?.password || null, 'url');

  const unused = stored ? parametersOf(stored) : [];
  url.search = parametersOf(url)
    .map(({ prefix, value }) => {
      if (value !== HIDDEN) return prefix + value;
      const index = unused.findIndex((parameter) => parameter.prefix === prefix);
      return prefix + keep(index < 0 ? null : unused.splice(index, 1)[0]!.value, 'url');
    })
    .join('&');
  url.hash = '';
  return url.href;
}

/** As they are written, since a signed URL does not survive being encoded anew. One without `=` is all value. */
function parametersOf({ search }: URL): { prefix: string; value: string }[] {
  return (search ? search.slice(1).split('&') : []).map((parameter) => {
    const start = parameter.indexOf('=') + 1;
    return { prefix: parameter.slice(0, start), value: parameter.slice(start) };
  });
}

export function showRequest({
  url: address,
  headers,
  secretsOverHttp,
  caCertificate,
  timeoutSeconds,
}: RequestSettings): object {
  const url = new URL(address);
  if (url.username || url.password) [url.username, url.password] = [HIDDEN, ''];
  url.search = parametersOf(url)
    .map(({ prefix, value }) => prefix + (value && HIDDEN))
    .join('&');
  return {
    url: url.href,
    headerNames: headers.map(({ name }) => name),
    secretsOverHttp,
    caCertificate,
    timeoutSeconds,
  };
}

/** The headers to send, by their names in lower case. A login in the URL travels as one of them. */
export function headersOf({ url, headers }: Request): Record<string, string> {
  const { username, password } = new URL(url);
  const login = Buffer.from(`${unescape(username)}:${unescape(password)}`).toString('base64');
  return {
    ...((username || password) && { authorization: `Basic ${login}` }),
    ...Object.fromEntries((headers ?? []).map(({ name, value }) => [name.toLowerCase(), value ?? ''])),
  };
}

/** Each in every form in which a server might repeat it. */
export function secretsOf(settings: Request): string[] {
  const url = new URL(settings.url);
  const inUrl = [url.username, url.password, ...parametersOf(url).map(({ value }) => value)];
  const inHeaders = Object.values(headersOf(settings)).flatMap((value) => [value, value.split(' ').at(-1)!]);
  return [
    ...inUrl,
    ...inUrl.map((secret) => unescape(secret)),
    ...inHeaders,
    ...textsIn(settings.body),
  ].filter((secret) => secret.length >= MIN_SECRET_LENGTH);
}

/** A body, and the values in it if it is JSON or a form. */
function textsIn(body: Request['body']): string[] {
  if (!body) return [];
  const inJson = [...body.matchAll(/:\s*"((?:[^"\\]|\\.)*)"/g)].map((match) => match[1]!);
  return [body, ...inJson, ...new URLSearchParams(body).values()];
}
