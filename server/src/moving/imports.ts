// Starting, running and ending an import. The command runs its own, and a worker runs the console's.
import { z } from 'zod';
import { couldBeAlias } from '../events/aliases.ts';
import type { Project, StatuspageImport } from '../generated/prisma/client.ts';
import { isDatabaseAway } from '../platform/database-away.ts';
import { ifGiven, inputError, line, parseInput } from '../platform/input.ts';
import { enqueue } from '../platform/jobs.ts';
import type { Services } from '../platform/services.ts';
import { DAY_MS, HOUR_MS } from '../platform/time.ts';
import { changeProject } from '../status/change.ts';
import { bringEverything, type BringOptions } from './bring.ts';
import { emptyReport, type Report } from './report.ts';
import type { Order } from './run.ts';
import { ImportError } from './statuspage/client.ts';

const API_URL = 'https://api.statuspage.io/v1';
/** After longer, too much may have changed on the pages that were read. */
const RESUMES_WITHIN_MS = HOUR_MS;
const REPORT_DAYS = 30;

const url = line(2000).pipe(
  z.url({ protocol: /^https?$/, normalize: true, error: 'Use a URL that begins with https://.' }),
);

const request = z.object({
  page: ifGiven(line(200).refine(couldBeAlias, "Use the page's id, such as kctbh9vrtdwd.")),
  apiKey: ifGiven(line(500).regex(/^[!-~]+$/, 'Use the key as Statuspage shows it.')),
  apiUrl: ifGiven(url),
  url: ifGiven(url),
  dryRun: ifGiven(z.boolean()),
  publish: ifGiven(z.boolean()),
  takeOver: ifGiven(z.boolean()),
});

export function readOrder(
  { http }: Services,
  project: Project,
  input: unknown,
): { order: Order; apiKey?: string } {
  const {
    page,
    apiKey,
    apiUrl = API_URL,
    url,
    dryRun = false,
    publish = false,
    takeOver = false,
  } = parseInput(request, input);
  if (Boolean(page) === Boolean(url))
    throw inputError('INVALID', ['page'], "Give either the page's id, or the URL of a public page.");
  if (page && !apiKey) throw inputError('REQUIRED', ['apiKey'], "A page's id needs an API key.");

  const { origin, pathname } = new URL(url ?? apiUrl);
  // People paste the address of whichever part of the page they are on.
  const path = url ? pathname.replace(/\/(api\/v2|incidents|history|uptime)([/.].*)?$/, '') : pathname;
  const base = (origin + path).replace(/\/$/, '');
  const refusal = http.team.refusal(base);
  if (refusal) throw inputError('INVALID', [url ? 'url' : 'apiUrl'], refusal);
  return {
    order: {
      projectId: project.id,
      url: base,
      pageId: page ?? null,
      dryRun,
      publish,
      takeOver,
      report: emptyReport(),
    },
    apiKey: page && apiKey,
  };
}

/** Stores an import in place of the project's last, and goes on from where that one stopped if it is the same. */
export function storeOrder(
  services: Services,
  order: Order,
  forWorker?: { apiKey?: string },
): Promise<StatuspageImport> {
  const { projectId } = order;
  return changeProject(services, projectId, async ({ tx, now }) => {
    const { url, pageId } = order;
    const lately = { gt: new Date(now.getTime() - RESUMES_WITHIN_MS) };
    const unfinished = await tx.statuspageImport.findFirst({
      where: { projectId, url, pageId, dryRun: false, state: { not: 'DONE' }, updatedAt: lately },
    });
    const report = unfinished && !order.dryRun ? resumed(unfinished) : order.report;
    const apiKey = forWorker?.apiKey && services.vault.seal(forWorker.apiKey);
    await tx.statuspageImport.deleteMany({ where: { projectId } });
    const stored = await tx.statuspageImport.create({
      data: { ...order, report, apiKey, startedAt: now, updatedAt: now },
    });
    if (forWorker) await enqueue(tx, 'importFromStatuspage', { id: stored.id });
    return stored;
  });
}

/** The console's way. */
export function startImport(services: Services, project: Project, input: unknown): Promise<StatuspageImport> {
  const { order, apiKey } = readOrder(services, project, input);
  return storeOrder(services, order, { apiKey });
}

export function reportOf({ report }: StatuspageImport): Report {
  return report as Report;
}

/** Everything but the subscribers is read again, and a dry run starts over. */
function resumed(stored: StatuspageImport): Report {
  const { checkpoint, omissions } = reportOf(stored);
  return checkpoint && !stored.dryRun ? { ...emptyReport(), checkpoint, omissions } : emptyReport();
}

/** Runs a stored import to its end, and gives its report. One that is interrupted stays running, to be resumed. */
export async function runImport(
  services: Services,
  stored: StatuspageImport,
  options: BringOptions,
): Promise<Report> {
  const where = { id: stored.id };
  const report = resumed(stored);
  try {
    await bringEverything(services, { ...stored, report }, options);
  } catch (error) {
    if (options.signal?.aborted || isDatabaseAway(error)) throw error;
    const problem =
      error instanceof ImportError ? error.message : "The import failed. Belfry's log says why.";
    await end(services, where, { state: 'FAILED', problem, report });
    throw error;
  }
  await end(services, where, { state: 'DONE', report });
  return report;
}

export async function importFromStatuspage(
  services: Services,
  { id }: { id: string },
  signal?: AbortSignal,
  paceMs?: number,
): Promise<void> {
  const { db, vault } = services;
  const stored = await db.statuspageImport.findFirst({ where: { id, state: 'RUNNING' } });
  if (!stored) return;
  const apiKey = stored.apiKey ? (vault.unseal(stored.apiKey) as string) : undefined;
  try {
    await runImport(services, stored, { apiKey, signal, paceMs });
  } catch (error) {
    if (signal?.aborted) await enqueue(db, 'importFromStatuspage', { id });
    else if (!(error instanceof ImportError)) throw error;
  }
}

/** What it has brought stays. */
export function stopImport(services: Services, { id: projectId }: Project): Promise<void> {
  return end(services, { projectId }, { state: 'FAILED', problem: 'It was stopped. Run it again to go on.' });
}

/** Ends imports that nothing runs any more, as after a restore, and deletes old reports. */
export async function purgeStatuspageImports(services: Services): Promise<void> {
  const ago = (ms: number): { lt: Date } => ({ lt: new Date(services.clock.now().getTime() - ms) });
  const problem = 'It was interrupted. Run it again.';
  await end(services, { updatedAt: ago(DAY_MS) }, { state: 'FAILED', problem });
  await services.db.statuspageImport.deleteMany({ where: { updatedAt: ago(REPORT_DAYS * DAY_MS) } });
}

/** However an import ends, its key is forgotten. */
async function end(
  { db }: Services,
  where: { id?: string; projectId?: string; updatedAt?: { lt: Date } },
  ending: { state: 'DONE' | 'FAILED'; problem?: string; report?: Report },
): Promise<void> {
  await db.statuspageImport.updateMany({
    where: { ...where, state: 'RUNNING' },
    data: { ...ending, apiKey: null },
  });
}
