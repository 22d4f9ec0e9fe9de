// A backup is one line that names the format, and then lines of JSON, gzipped: a `Header`, followed by `Part`s.
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline as chain } from 'node:stream';
import { text } from 'node:stream/consumers';
import { finished, pipeline } from 'node:stream/promises';
import { createGunzip, createGzip, type Gunzip } from 'node:zlib';
import type { Applied } from '../../platform/migrate.ts';
import { StartError } from '../../platform/start-error.ts';

const FORMAT = 'Belfry backup 1\n';

export interface Header {
  madeAt: string;
  secretKey: string;
  migrations: Applied[];
}

export type Part =
  /** A piece of a table in COPY's text format. It may end within a row. */
  | { table: string; text: string }
  | { sequence: string; value: string }
  /** Apart from the tables, since the queue's own layout follows its library's version. */
  | { job: object };

/** The file appears whole or not at all, and only its owner can read it. */
export async function writeBackup(file: string, entries: AsyncIterable<Header | Part>): Promise<void> {
  if (existsSync(file)) throw new StartError(`${file} exists already. Choose another name.`);
  const draft = `${file}.draft-${randomUUID()}`;
  try {
    const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
    output.write(FORMAT);
    await pipeline(asLines(entries), createGzip(), output);
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

async function* asLines(entries: AsyncIterable<unknown>): AsyncGenerator<string> {
  for await (const entry of entries) yield `${JSON.stringify(entry)}\n`;
}

/** Reads the file to its end first, so that a bad one is refused before anything is made of it. */
export async function readBackup(file: string): Promise<{ header: Header; parts: AsyncIterable<Part> }> {
  if ((await text(createReadStream(file, { end: FORMAT.length - 1 }))) !== FORMAT) {
    throw new StartError(`${file} is not a file that "belfry backup" made.`);
  }
  const cutShort = new StartError(`${file} is cut short. Copy it again, or use another backup.`);
  await finished(contentOf(file).resume()).catch(({ code }: NodeJS.ErrnoException) => {
    throw code === 'Z_BUF_ERROR' ? cutShort : new StartError(`${file} is damaged. Use another backup.`);
  });

  const entries = entriesOf(contentOf(file).setEncoding('utf8'));
  const first = await entries.next();
  if (first.done) throw cutShort;
  return { header: first.value as Header, parts: entries as AsyncIterable<Part> };
}

function contentOf(file: string): Gunzip {
  // A failure reaches whoever reads the last stream.
  return chain(createReadStream(file, { start: FORMAT.length }), createGunzip(), () => undefined);
}

/** Not readline, which also ends a line at U+2028, a character that JSON leaves as it is. */
async function* entriesOf(chunks: AsyncIterable<string>): AsyncGenerator<unknown> {
  let unfinished = '';
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    for (const line of lines) yield JSON.parse(line);
  }
}
