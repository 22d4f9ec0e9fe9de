// The one rule for running side by side. What changed only on Statuspage follows it. What was changed or deleted
// here stays so.
import { randomUUID } from 'node:crypto';
import type { Alias, AliasKind } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { digestOf } from '../platform/digest.ts';
import { InputError } from '../platform/input.ts';
import type { Change } from '../status/change.ts';
import type { Counts, Subject } from './report.ts';
import type { Item } from './statuspage/client.ts';
import type { Run } from './run.ts';

/** Digests of a thing on both sides, as the last import left it. */
type Seen = { there: string; here: string; label: string };

const DELETED = 'deleted';
const BOTH_CHANGED = "It was changed both here and on Statuspage. Belfry's version stays.";

/** How one kind of thing is stored here. */
export interface Cargo<Wanted> {
  kind: AliasKind;
  counted: Subject;
  /** Whatever the team could change of it. Null if it has been deleted. */
  read(tx: Transaction, id: string): Promise<object | null>;
  /** Creates it, or with an id replaces it. Gives its id. */
  write(change: Change, wanted: Wanted, id?: string): Promise<string>;
  /** Takes it off the page, since it was deleted on Statuspage. */
  remove(change: Change, id: string): Promise<void>;
}

/** Carries things of one kind over from Statuspage. */
export class Carrier<Wanted> {
  private constructor(
    private readonly run: Run,
    private readonly cargo: Cargo<Wanted>,
    readonly known: Map<string, Alias>,
  ) {}

  static async of<Wanted>(run: Run, cargo: Cargo<Wanted>): Promise<Carrier<Wanted>> {
    const where = { projectId: run.projectId, kind: cargo.kind };
    const aliases = await run.services.db.alias.findMany({ where });
    return new Carrier(run, cargo, new Map(aliases.map((row) => [row.alias, row])));
  }

  /** Gives its id here, unless it could not come. `twin` is something that the team made for it by hand. */
  async carry(alias: string, label: string, wanted: Wanted, twin?: string): Promise<string | undefined> {
    const { run, cargo } = this;
    const known = this.known.get(alias);
    const there = digestOf(wanted);
    let id = known?.ownId ?? twin;
    await this.attempt(label, async () => {
      if (known && (known.seen as Seen).there === there) return 'unchanged';
      return run.change(async (change) => {
        const side = known && (await this.sideOf(change, known));
        if (side === 'deleted') return 'unchanged';
        if (side === 'changed') return 'skipped';
        const outcome = id ? 'changed' : 'added';
        if (run.isDryRun) id ??= randomUUID();
        else {
          const written = await cargo.write(change, wanted, id);
          await this.remember(change, { alias, ownId: written }, { there, label });
          id = written;
        }
        return outcome;
      });
    });
    return id;
  }

  /** Removes what earlier runs brought and Statuspage no longer lists, if `isGone` confirms it. */
  async removeAllBut(listed: Item[], isGone?: (alias: string) => Promise<boolean>): Promise<void> {
    const { run, cargo } = this;
    if (run.isPublic) return;
    const ids = new Set(listed.map(({ id }) => id));
    for (const known of this.known.values()) {
      const { there, label } = known.seen as Seen;
      if (ids.has(known.alias) || there === DELETED || (isGone && !(await isGone(known.alias)))) continue;
      await this.attempt(label, () =>
        run.change(async (change) => {
          const side = await this.sideOf(change, known);
          if (side === 'changed') run.omit(label, 'It was deleted on Statuspage.');
          if (side === 'changed') return 'skipped';
          if (side === 'same') run.omit(label, 'It was deleted on Statuspage, so it is taken off here too.');
          if (run.isDryRun) return 'changed';
          if (side === 'same') await cargo.remove(change, known.ownId);
          await this.remember(change, known, { there: DELETED, label });
          return 'changed';
        }),
      );
    }
  }

  private async attempt(label: string, work: () => Promise<keyof Counts>): Promise<void> {
    const { run, cargo } = this;
    try {
      const outcome = await work();
      if (outcome === 'skipped') run.skip(cargo.counted, label, BOTH_CHANGED);
      else run.report.counts[cargo.counted][outcome]++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      run.skip(cargo.counted, label, error.message);
    }
  }

  /** What has become of it here since the last import. */
  private async sideOf({ tx }: Change, { ownId, seen }: Alias): Promise<'same' | 'changed' | 'deleted'> {
    const here = await this.cargo.read(tx, ownId);
    if (!here) return 'deleted';
    return digestOf(here) === (seen as Seen).here ? 'same' : 'changed';
  }

  private async remember(
    { tx, project }: Change,
    { alias, ownId }: Pick<Alias, 'alias' | 'ownId'>,
    theirs: Omit<Seen, 'here'>,
  ): Promise<void> {
    const seen: Seen = { ...theirs, here: digestOf(await this.cargo.read(tx, ownId)) };
    const key = { projectId: project.id, kind: this.cargo.kind, alias };
    await tx.alias.upsert({
      where: { projectId_kind_alias: key },
      create: { ...key, ownId, seen },
      update: { seen },
    });
  }
}
