import type { Project } from '../../generated/prisma/client.ts';
import { InputError, inputError } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { batchStep, closingSteps, type Step } from './apply.ts';
import type { Column } from './layout.ts';
import { notebookInMemory } from './notebook.ts';
import type { Pass } from './picture.ts';
import { type Batch, parseChoices, readList, type Refusal } from './reader.ts';
import { noRows, sumOf, type Tally } from './tally.ts';

/** More addresses than fit in a request. */
const MAX_ROWS = 500_000;
const MAX_REFUSALS = 1000;
const REFUSALS_IN_AN_ERROR = 20;

/** What an admin is told of a file. */
export interface Findings extends Tally {
  columns: Column[];
  unknownComponents: string[];
  notes: string[];
}

/** Imports a text that fits in a request. All of it is read first, so that one which cannot be read changes nothing. */
export async function importAtOnce(
  services: Services,
  { id: projectId }: Project,
  input: { csv: string; dryRun?: boolean | null },
): Promise<Findings & { refusedRows: Refusal[] }> {
  const reader = await readList(services, projectId, [Buffer.from(input.csv)], parseChoices(input));
  const batches: Batch[] = [];
  for await (const batch of reader.batches()) {
    if (batch.through > MAX_ROWS)
      throw inputError('TOO_MANY', ['csv'], 'Upload a list of more than 500,000 rows as a file.');
    batches.push(batch);
  }
  const refusals = batches.flatMap((batch) => batch.refusals);
  if (!batches.some(({ newcomers, optOuts }) => newcomers.length + optOuts.length > 0)) {
    const shown = refusals.slice(0, REFUSALS_IN_AN_ERROR);
    throw new InputError(
      shown.map(({ line, cause }) => ({
        code: 'INVALID',
        field: ['csv'],
        message: `Line ${line}: ${cause}`,
      })),
    );
  }
  const pass: Pass = {
    services,
    projectId,
    reader,
    isDryRun: Boolean(input.dryRun),
    notebook: notebookInMemory(),
  };
  return {
    ...(await goThrough(pass, batches)),
    columns: reader.columns,
    unknownComponents: [...reader.unknownComponents],
    notes: [...reader.notes],
    refusedRows: refusals.slice(0, MAX_REFUSALS),
  };
}

async function goThrough(pass: Pass, batches: Batch[]): Promise<Tally> {
  const { db, commitSoFar } = pass.services;
  let tally = noRows;
  async function take(step: Step): Promise<void> {
    tally = sumOf(tally, await db.$transaction(step));
    await commitSoFar?.();
  }
  for (const batch of batches) await take(batchStep(pass, batch));
  for await (const step of closingSteps(pass)) await take(step);
  return tally;
}
