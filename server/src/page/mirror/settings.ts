import { z } from 'zod';
import type { Mirror, Project } from '../../generated/prisma/client.ts';
import { baseUrlSchema } from '../../platform/base-url.ts';
import { takeLock, type Transaction } from '../../platform/database.ts';
import { refuseIfDeclared } from '../../platform/declared.ts';
import type { HttpClient } from '../../platform/http/client.ts';
import { inputError, line, parseInput, required } from '../../platform/input.ts';
import { announceOnCommit } from '../../platform/live.ts';
import type { Services } from '../../platform/services.ts';
import type { Settings } from '../../platform/settings.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import type { Bucket } from './bucket.ts';
import { type MirrorPlace, NO_MIRROR_DIR } from './place.ts';

export const MIRRORS_TOPIC = 'mirrors';
export const NO_PRIVATE_MIRROR = 'A private page has no mirror, since anyone could read it.';

/** Three times as long as a mirror is left alone when nothing changes. */
const BEHIND_MS = 15 * MINUTE_MS;

const baseUrl = baseUrlSchema(
  z
    .url({ protocol: /^https?$/, error: 'Use a URL that begins with https://.' })
    .max(2000, 'Use at most 2,000 characters.'),
  { hasMore: 'Use no login, ? or #.', oddPath: 'Use only letters, digits and -_.~ in the path.' },
);

const word = (max: number): z.ZodString =>
  required(line(max)).regex(/^[!-+.0-~-]*$/, 'Use no spaces, commas, slashes or letters outside ASCII.');

export const bucketFields = z.object({
  url: baseUrl,
  region: word(100).nullish(),
  accessKeyId: word(200),
  secretAccessKey: required(line(500)).nullish(),
});

export const mirrorFields = z.object({
  url: baseUrl.nullish(),
  folder: z.boolean().nullish(),
  bucket: bucketFields.nullish(),
});

/** What the configuration file's declaration of a project's mirror is about. */
export function mirrorSubject(projectId: string): string {
  return `${projectId} mirror`;
}

export function mirrorOf({ db }: Services, projectId: string): Promise<Mirror | null> {
  return db.mirror.findFirst({ where: { projectId, retiredAt: null } });
}

export function placeOf({ vault }: Pick<Services, 'vault'>, sealed: string): MirrorPlace {
  return vault.unseal(sealed) as MirrorPlace;
}

/** A secret that is left out is taken from `before`, if that has the same key. */
export function checkedMirror(
  input: unknown,
  settings: Pick<Settings, 'mirrorDir'>,
  http: Pick<HttpClient, 'refusal'>,
  before?: Bucket | null,
): { url: string | null; bucket: Bucket | null } {
  const { url = null, folder, bucket } = parseInput(mirrorFields, input);
  if (Boolean(folder) === Boolean(bucket)) throw inputError('INVALID', null, 'Choose a folder or a bucket.');
  if (!bucket) {
    if (!settings.mirrorDir) throw inputError('NOT_ALLOWED', ['folder'], NO_MIRROR_DIR);
    return { url, bucket: null };
  }

  const refusal = http.refusal(bucket.url);
  if (refusal) throw inputError('INVALID', ['bucket', 'url'], refusal);
  const kept = before?.accessKeyId === bucket.accessKeyId ? before.secretAccessKey : null;
  const secretAccessKey = bucket.secretAccessKey ?? kept;
  if (!secretAccessKey) throw inputError('REQUIRED', ['bucket', 'secretAccessKey'], 'This cannot be empty.');
  return { url, bucket: { ...bucket, region: bucket.region ?? 'us-east-1', secretAccessKey } };
}

/** Sets the project's mirror, or with null ends it. A worker removes the files from the place that it had before. */
export async function setMirror(services: Services, project: Project, input: unknown): Promise<void> {
  const { db, vault, settings, http } = services;
  const { id: projectId, slug } = project;
  await db.$transaction(async (tx) => {
    await takeLock(tx, mirrorSubject(projectId));
    await refuseIfDeclared(tx, mirrorSubject(projectId));
    if (input !== null && (await tx.project.count({ where: { id: projectId, access: 'PRIVATE' } })) > 0)
      throw inputError('NOT_ALLOWED', null, NO_PRIVATE_MIRROR);
    const mirrors = await tx.mirror.findMany({ where: { projectId } });
    const current = mirrors.find(({ retiredAt }) => !retiredAt);
    const before = current && placeOf(services, current.place).bucket;
    const given = input === null ? null : checkedMirror(input, settings, http.team, before);

    await retireMirror(services, tx, projectId);
    if (given) {
      const same = mirrors.filter(({ place }) => placeOf(services, place).bucket?.url === given.bucket?.url);
      await tx.mirror.deleteMany({ where: { id: { in: same.map(({ id }) => id) } } });
      const place = vault.seal({ slug, bucket: given.bucket } satisfies MirrorPlace);
      await tx.mirror.create({ data: { projectId, place, url: given.url } });
    }
  });
}

export async function retireMirror({ clock }: Services, tx: Transaction, projectId: string): Promise<void> {
  await tx.mirror.updateMany({ where: { projectId, retiredAt: null }, data: { retiredAt: clock.now() } });
  await announceOnCommit(tx, MIRRORS_TOPIC);
}

/** What is wrong with the project's mirror, or with the removal of an earlier one. */
export async function mirrorTrouble({ db, clock }: Services, projectId: string): Promise<string | null> {
  const mirrors = await db.mirror.findMany({ where: { projectId }, orderBy: { id: 'desc' } });
  for (const { retiredAt, currentAt, failure } of mirrors) {
    if (failure && retiredAt) return `The files of an earlier mirror could not be removed. ${failure}`;
    if (failure) return `The mirror is not being kept current. ${failure}`;
    if (!retiredAt && currentAt && clock.now().getTime() - currentAt.getTime() > BEHIND_MS)
      return 'The mirror has not been brought up to date for a quarter of an hour.';
  }
  return null;
}
