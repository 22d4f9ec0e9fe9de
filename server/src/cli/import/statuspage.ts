import { recordAudit } from '../../access/audit.ts';
import { commandAuthor } from '../../access/author.ts';
import { bringEverything } from '../../moving/bring.ts';
import { readOrder, runImport, storeOrder } from '../../moving/imports.ts';
import { countsIn, omissionsIn, type Report } from '../../moving/report.ts';
import { ImportError } from '../../moving/statuspage/client.ts';
import { InputError } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import type { Settings } from '../../platform/settings.ts';
import { StartError } from '../../platform/start-error.ts';
import { withServices } from '../with-services.ts';

export interface ImportFlags {
  project: string;
  page?: string;
  apiUrl?: string;
  url?: string;
  dryRun?: boolean;
  publish?: boolean;
  takeOver?: boolean;
  pace?: number;
}

const flagNames: Record<string, string> = {
  page: '--page',
  apiUrl: '--api-url',
  url: '--url',
  apiKey: 'STATUSPAGE_API_KEY',
};

/** `belfry import statuspage`. Progress goes to standard error, and the report to standard output. */
export function importStatuspage(settings: Settings, flags: ImportFlags, apiKey?: string): Promise<void> {
  return withServices(settings, async (services) => {
    try {
      print(await run(services, flags, apiKey), flags);
    } catch (error) {
      if (error instanceof ImportError) throw new StartError(error.message);
      if (!(error instanceof InputError)) throw error;
      const mistakes = error.problems.map(({ field, message }) =>
        [flagNames[field?.[0] ?? ''], message].filter(Boolean).join(': '),
      );
      throw new StartError(mistakes.join(' '));
    }
  });
}

async function run(services: Services, flags: ImportFlags, givenKey?: string): Promise<Report> {
  const project = await services.db.project.findFirst({ where: { slug: flags.project, deletedAt: null } });
  if (!project) throw new StartError(`There is no project "${flags.project}". Create it first.`);
  const { order, apiKey } = readOrder(services, project, { ...flags, apiKey: givenKey });

  let shown: string;
  function onProgress({ step }: Report): void {
    if (step !== shown) console.error((shown = step));
  }
  const options = { apiKey, paceMs: flags.pace, onProgress };
  if (order.dryRun) return bringEverything(services, order, options).then(() => order.report);

  const changed = [{ projectId: project.id }];
  await recordAudit(services, {
    author: commandAuthor('belfry import'),
    action: 'statuspageImportStart',
    changed,
  });
  return runImport(services, await storeOrder(services, order), options);
}

function print(report: Report, { dryRun }: ImportFlags): void {
  const row = (subject: string, ...cells: (string | number)[]): void =>
    console.log(subject.padEnd(12) + cells.map((cell) => cell.toLocaleString('en').padStart(11)).join(''));
  console.log(dryRun ? 'Dry run: nothing was changed.\n' : 'Imported. Nobody was told.\n');
  row('', 'new', 'changed', 'unchanged', 'skipped');
  for (const { subject, added, changed, unchanged, skipped } of countsIn(report))
    row(subject, added, changed, unchanged, skipped);

  const omissions = omissionsIn(report);
  if (omissions.length > 0) console.log('\nWhat could not come, or not as it was:');
  for (const { subject, reason } of omissions) console.log(`- ${subject}: ${reason}`);
  if (report.unlisted > 0) console.log(`- And ${report.unlisted.toLocaleString('en')} more.`);
}
