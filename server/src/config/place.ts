import type { z } from 'zod';
import { InputError, parseInput, type Problem } from '../platform/input.ts';
import { unknownName } from '../platform/nearest.ts';

export type Table = Record<string, unknown>;

/** A place in the file, which collects what is wrong there and below. */
export class Place {
  constructor(
    readonly mistakes: string[] = [],
    private readonly keys: string[] = [],
  ) {}

  /** As TOML writes it. */
  get path(): string {
    return this.keys.map((key) => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key))).join('.');
  }

  at(...keys: string[]): Place {
    return new Place(this.mistakes, [...this.keys, ...keys]);
  }

  complain(message: string): void {
    this.mistakes.push(`${this.path}: ${message}`);
  }

  report(problems: Problem[]): void {
    for (const { field, message } of problems) {
      const keys = field ?? [];
      const item = keys.length > 1 && /^\d+$/.test(keys.at(-1)!) ? `Item ${Number(keys.at(-1)) + 1}: ` : '';
      this.at(...(item ? keys.slice(0, -1) : keys)).complain(item + message);
    }
  }

  /** The result of `read`, unless it found mistakes. */
  attempt<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.report(error.problems);
      return undefined;
    }
  }

  parse<Parsed>(schema: z.ZodType<Parsed>, value: unknown): Parsed | undefined {
    return this.attempt(() => parseInput(schema, value));
  }

  /** The table here, empty if there is none. With `known`, any other key is a mistake. */
  table(value: unknown, known?: string[], noun = 'key'): Table {
    if (value === undefined) return {};
    if (typeof value !== 'object' || value === null || Array.isArray(value) || value instanceof Date) {
      this.complain(`This must be a table, as in [${this.path}${known ? '' : '.NAME'}].`);
      return {};
    }
    const unknown = known ? Object.keys(value).filter((key) => !known.includes(key)) : [];
    for (const key of unknown) this.at(key).complain(unknownName(noun, key, known!));
    return value as Table;
  }

  /** Reads a table whose keys are names of the user's choosing. */
  each<Item>(
    value: unknown,
    keyFormat: z.ZodType<string>,
    read: (place: Place, key: string, value: unknown) => Item | undefined,
  ): Item[] {
    return Object.entries(this.table(value)).flatMap(([key, entry]) => {
      const place = this.at(key);
      return (place.parse(keyFormat, key) && read(place, key, entry)) || [];
    });
  }
}
