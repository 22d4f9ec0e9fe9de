import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Content } from '../content/types.ts';
import type { RenderOptions, SiteFile } from '../render/file.ts';
import { renderPart } from '../render/render.ts';

/** Brotli's best takes fifty times as long, for a tenth less. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

export type Encoding = 'br' | 'gzip';

/** A file, ready to be sent. Each encoding of it is made once. */
export class Print {
  readonly body: Buffer;
  /** Images are compressed already. */
  readonly isText: boolean;
  /** Weak, since all encodings share it. */
  readonly etag: string;
  private readonly encodings: Partial<Record<Encoding, Promise<Buffer>>> = {};

  constructor(
    readonly type: string,
    readonly headers: SiteFile['headers'],
    body: SiteFile['body'],
  ) {
    this.isText = typeof body === 'string';
    this.body = Buffer.isBuffer(body) ? body : Buffer.from(body);
    this.etag = `W/"${hash('sha256', this.body, 'base64url').slice(0, 22)}"`;
  }

  encoded(encoding: Encoding): Promise<Buffer> {
    return (this.encodings[encoding] ??=
      encoding === 'br' ? promisify(brotliCompress)(this.body, BROTLI) : promisify(gzip)(this.body));
  }
}

/** A part's files, by their paths. */
export function printsOf(content: Content | null, options: RenderOptions): Map<string, Print> {
  const files = content ? renderPart(content, options) : [];
  return new Map(files.map(({ path, type, headers, body }) => [path, new Print(type, headers, body)]));
}

export function firstOf(prints: Map<string, Print>, paths: string[]): Print | undefined {
  return prints.get(paths.find((path) => prints.has(path)) ?? '');
}
