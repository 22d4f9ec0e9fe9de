// A provider does not say when it removes someone. So it is asked again, and where it cannot be, its word lapses.
import { groupsOfSql } from '../../access/customers.ts';
import { judgedBy } from '../../audience/customers/standing.ts';
import { mailPerson } from '../../audience/personal.ts';
import { subscribersWithRecipients } from '../../audience/subscribers/matching.ts';
import { Prisma, type Project, type Viewer } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { type Grant, reachProvider, type SecondAnswer, SignOnError } from '../../platform/openid.ts';
import type { Services } from '../../platform/services.ts';
import { DAY_MS, MINUTE_MS } from '../../platform/time.ts';
import { signOnClientOf, signOnUrl } from './sign-on.ts';
import { unvouched, vouched } from './viewers.ts';

/** Under the job's hour, so that each run takes everyone whom the last one took. */
const FRESH_MS = 30 * MINUTE_MS;
const REMIND_AFTER_MS = 23 * DAY_MS;
const NOTICE_MS = 7 * DAY_MS;
const AT_ONCE = 5;

type Ask = (grant: Grant) => Promise<SecondAnswer>;

/** Nobody loses anything while their provider cannot be reached. */
export async function recheckViewers(services: Services): Promise<void> {
  const { db, clock, log } = services;
  const due = { issuer: { not: null }, vouchedAt: { lt: new Date(clock.now().getTime() - FRESH_MS) } };
  for (const project of await db.project.findMany({ where: { deletedAt: null, viewers: { some: due } } })) {
    const client = await signOnClientOf(services, project);
    if (!client) continue;
    const failures = new Set<string>();
    const noteFailure = (error: unknown): null => {
      if (!(error instanceof SignOnError)) throw error;
      failures.add(error.detail);
      return null;
    };

    const ask = await reachProvider(client).catch(noteFailure);
    const viewers = await db.viewer.findMany({
      where: { projectId: project.id, ...due },
      select: { id: true },
    });
    for (let done = 0; ask && done < viewers.length; done += AT_ONCE) {
      // Read only now, since a refresh token may work just once.
      const batch = await db.viewer.findMany({ where: { OR: viewers.slice(done, done + AT_ONCE), ...due } });
      await Promise.all(
        batch.map(async (viewer) =>
          act(services, project, viewer, await askAbout(services, ask, viewer).catch(noteFailure)),
        ),
      );
    }
    if (failures.size > 0)
      log.warn({ project: project.slug, cause: [...failures][0] }, 'viewers_not_rechecked');
  }
}

async function askAbout({ vault }: Services, ask: Ask, { grant }: Viewer): Promise<SecondAnswer | null> {
  return grant ? ask(vault.unseal(grant) as Grant) : null;
}

function act(
  services: Services,
  project: Project,
  viewer: Viewer,
  answer: SecondAnswer | null,
): Promise<void> {
  const { db, vault, clock } = services;
  const { id, address, issuer, vouchedAt, remindedAt } = viewer;
  const now = clock.now();
  return db.$transaction(async (tx) => {
    /** False if they have signed in or were erased meanwhile, which makes the answer an old one. */
    const store = async (data: Prisma.ViewerUpdateManyMutationInput): Promise<boolean> =>
      (await tx.viewer.updateMany({ where: { id, issuer, vouchedAt, remindedAt }, data })).count > 0;
    const lapse = async (): Promise<void> => {
      if (!(await store({ ...unvouched, lapsed: true }))) return;
      await tx.viewerToken.deleteMany({ where: { viewerId: id, kind: 'SESSION' } });
      await askToSignIn(services, tx, project, viewer, null);
    };

    if (answer === 'refused' || (answer?.identity && answer.identity.verifiedEmail !== address))
      return lapse();
    if (answer) {
      const confirmed = answer.identity && vouched(services, answer.identity.claims);
      await store({ grant: vault.seal(answer.grant), ...confirmed });
      if (confirmed) return;
    }
    if (remindedAt) return Number(now) - Number(remindedAt) >= NOTICE_MS ? lapse() : undefined;
    if (Number(now) - Number(vouchedAt) >= REMIND_AFTER_MS && (await store({ remindedAt: now })))
      await askToSignIn(services, tx, project, viewer, new Date(Number(now) + NOTICE_MS));
  });
}

/** Mails only those who have something to lose. Without `endsAt`, they have just lost it. */
async function askToSignIn(
  services: Services,
  tx: Transaction,
  project: Project,
  { id, address, claims }: Viewer,
  endsAt: Date | null,
): Promise<void> {
  const groups = groupsOfSql(
    project.id,
    Prisma.sql`NULL::text`,
    Prisma.sql`${JSON.stringify(claims)}::jsonb`,
  );
  const [subscription] = await tx.$queryRaw<{ language: string | null; timeZone: string | null }[]>`
    SELECT s.language, s."timeZone" FROM ${subscribersWithRecipients}
    WHERE s."projectId" = ${project.id}::uuid AND s.state = 'ACTIVE' AND ${judgedBy} = ${address}
      AND (${groups} <> '{}' OR (${project.access === 'PRIVATE'}
        AND (SELECT "admitsAllSignedOn" FROM "ViewerRules" WHERE "projectId" = ${project.id}::uuid)))
    LIMIT 1`;
  if (!subscription && (await tx.viewerToken.count({ where: { viewerId: id, kind: 'FEED' } })) === 0) return;
  const data = { url: signOnUrl(services.settings, project), endsAt: endsAt?.toISOString() ?? null };
  await mailPerson(services, tx, project, { type: 'viewer.sign_in_again', address, data, ...subscription });
}
