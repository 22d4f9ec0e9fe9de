import { createHash, createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

const AUTHORIZATION =
  /^AWS4-HMAC-SHA256 Credential=([^/]+)\/(\d{8}\/([^/]+)\/s3\/aws4_request), ?SignedHeaders=([^,]+), ?Signature=(\w+)$/;
const MAX_SKEW_MS = 15 * 60_000;

const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest('hex');

/** One bucket of S3, addressed by path. It checks Signature Version 4 by itself, as S3's manual describes it. */
export async function startBucket() {
  const keys = {
    region: 'eu-central-1',
    accessKeyId: 'AKIATESTKEY',
    secretAccessKey: 'a/secret+that-only-tests-use',
  };
  const objects = new Map<string, { body: Buffer; type?: string; cacheControl?: string }>();
  /** Each accepted write or removal, as `PUT index.html`. */
  const changes: string[] = [];
  const state = { isDenying: false };

  function refusal({ method, url, headers }: IncomingMessage, body: Buffer): [number, string] | undefined {
    const [, keyId, scope, region, names, signature] = AUTHORIZATION.exec(headers.authorization ?? '') ?? [];
    if (!signature) return [403, 'AccessDenied'];
    if (keyId !== keys.accessKeyId) return [403, 'InvalidAccessKeyId'];
    if (region !== keys.region) return [400, 'AuthorizationHeaderMalformed'];
    const time = String(headers['x-amz-date']);
    const sentAt = Date.parse(time.replace(/(....)(..)(..)T(..)(..)/, '$1-$2-$3T$4:$5:'));
    if (!(Math.abs(Date.now() - sentAt) < MAX_SKEW_MS)) return [403, 'RequestTimeTooSkewed'];

    const signed = names.split(';');
    const mustBeSigned = Object.keys(headers).filter((name) => /^(host$|x-amz-)/.test(name));
    if (mustBeSigned.some((name) => !signed.includes(name))) return [403, 'AccessDenied'];
    const lines = signed.map((name) => `${name}:${headers[name]}\n`).join('');
    const payload = headers['x-amz-content-sha256'];
    const request = [method, url, '', lines, names, payload].join('\n');
    const expected = [
      ...scope.split('/'),
      ['AWS4-HMAC-SHA256', time, scope, sha256(request)].join('\n'),
    ].reduce(
      (key, text) => createHmac('sha256', key).update(text).digest(),
      Buffer.from(`AWS4${keys.secretAccessKey}`),
    );
    if (expected.toString('hex') !== signature) return [403, 'SignatureDoesNotMatch'];
    if (payload !== sha256(body)) return [400, 'XAmzContentSHA256Mismatch'];
    if (method === 'PUT' && !headers['content-length']) return [411, 'MissingContentLength'];
    if (!url!.startsWith('/status/')) return [404, 'NoSuchBucket'];
    return state.isDenying ? [403, 'AccessDenied'] : undefined;
  }

  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const key = request.url!.slice('/status/'.length);
    const isMissing = request.method === 'GET' && !objects.has(key);
    const [status, code] = refusal(request, body) ?? (isMissing ? [404, 'NoSuchKey'] : []);
    if (status)
      return response.writeHead(status).end(`<?xml version="1.0"?><Error><Code>${code}</Code></Error>`);
    if (request.method === 'GET') return response.end(objects.get(key)!.body);

    changes.push(`${request.method} ${key}`);
    const { 'content-type': type, 'cache-control': cacheControl } = request.headers;
    if (request.method === 'PUT') objects.set(key, { body, type, cacheControl });
    else objects.delete(key);
    response.writeHead(request.method === 'PUT' ? 200 : 204).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    settings: { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/status`, ...keys },
    objects,
    changes,
    state,
    text: (key: string) => objects.get(key)?.body.toString() ?? '',
    stop: () => void server.close().closeAllConnections(),
  };
}
