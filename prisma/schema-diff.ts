import { readFile } from 'node:fs/promises';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { DiffTarget, SchemaEngine } from '@prisma/schema-engine-wasm';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { throwawayCluster } from '../server/src/platform/cluster/throwaway.ts';

const NO_DIFFERENCE = 0;

/** The SQL that turns one Prisma schema (or nothing) into another, or null if they describe the same tables. */
export async function schemaDiff(from: string | null, to: string): Promise<string | null> {
  // The engine asks a database for its version before it does anything.
  const cluster = await throwawayCluster();
  try {
    const engine = await startEngine(to, cluster.url);
    const { exitCode, stdout } = await engine.diff({
      from: target(from),
      to: target(to),
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === NO_DIFFERENCE ? null : stdout;
  } finally {
    await cluster.discard();
  }
}

function target(content: string | null): DiffTarget {
  return content === null
    ? { tag: 'empty' }
    : { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content }] };
}

/** Prisma's schema engine as WebAssembly, which unlike the native one needs no download. */
async function startEngine(schema: string, connectionString: string): Promise<SchemaEngine> {
  const wasm = new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm'));
  const { instance } = await WebAssembly.instantiate(await readFile(wasm), {
    './schema_engine_bg.js': bindings,
  });
  // The package's types leave this function out.
  (bindings as unknown as { __wbg_set_wasm(exports: object): void }).__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();

  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg({ connectionString }));
  return bindings.SchemaEngine.new({ datamodels: [['schema.prisma', schema]] }, () => undefined, adapter);
}
