import { hash } from 'node:crypto';
import { AwsV4Signer } from 'aws4fetch';
import type { HttpClient, HttpReply } from '../../platform/http/client.ts';
import { CACHE_CONTROL } from '../render/file.ts';
import { MirrorError, type Target } from './target.ts';

const TIMEOUT_MS = 30_000;
const MAX_REPLY_BYTES = 2 ** 20;

export interface Bucket {
  /** Of the bucket or of a prefix in it, without a slash at the end. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

/** A bucket that speaks S3's REST API. */
export function bucketTarget(http: HttpClient, { url: base, ...credentials }: Bucket): Target {
  async function request(
    method: string,
    path: string,
    given: Record<string, string> = {},
    body?: string | Buffer,
  ): Promise<HttpReply> {
    const url = `${base}/${path}`;
    const headers = { ...given, 'x-amz-content-sha256': hash('sha256', body ?? '') };
    const signed = await new AwsV4Signer({ ...credentials, service: 's3', method, url, headers }).sign();
    const reply = await http
      .request({
        method,
        url,
        headers: Object.fromEntries(signed.headers),
        body,
        timeoutMs: TIMEOUT_MS,
        maxReplyBytes: MAX_REPLY_BYTES,
      })
      .catch(({ message }: Error) => {
        throw new MirrorError(`The bucket cannot be reached. ${message}`);
      });
    const code = /<Code>(\w{1,60})</.exec(reply.body)?.[1];
    const isAbsent = reply.status === 404 && method !== 'PUT' && code !== 'NoSuchBucket';
    if (reply.status < 300 || isAbsent) return reply;
    throw new MirrorError(
      `The bucket answered ${method} ${path} with ${reply.status}${code ? ` (${code})` : ''}.`,
    );
  }

  return {
    async read(path) {
      const { status, body } = await request('GET', path);
      return status === 404 ? null : body;
    },
    async write(path, type, body) {
      await request('PUT', path, { 'content-type': type, 'cache-control': CACHE_CONTROL }, body);
    },
    async remove(path) {
      await request('DELETE', path);
    },
  };
}
