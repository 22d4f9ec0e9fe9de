import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../src/platform/paths.ts';

const source = join(packageRoot, 'server/src');

/** For each folder, the sibling folders that anything in it imports. */
function siblingImports() {
  const imports = new Map<string, Set<string>>();
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' });
  for (const file of files.filter((name) => name.endsWith('.ts') && !name.startsWith('generated'))) {
    for (const [, path] of readFileSync(join(source, file), 'utf8').matchAll(
      /(?:from |import\()'(\.[^']+)'/g,
    )) {
      const [from, to] = [dirname(file).split('/'), dirname(join(dirname(file), path)).split('/')];
      const depth = from.findIndex((name, index) => name !== to[index]);
      if (depth < 0 || depth >= to.length) continue;
      const [folder, sibling] = [from, to].map((parts) => parts.slice(0, depth + 1).join('/'));
      imports.set(folder, (imports.get(folder) ?? new Set()).add(sibling));
    }
  }
  return imports;
}

// ESLint holds the direction between the layers. This also holds it inside them, and for imports made at run time.
test('no folder imports itself by way of its siblings', () => {
  const imports = siblingImports();
  expect(imports.get('sending')).toContain('ledger');

  const inCycles = [...imports.keys()].filter((folder) => {
    const reached = new Set(imports.get(folder));
    for (const next of reached) imports.get(next)?.forEach((further) => reached.add(further));
    return reached.has(folder);
  });
  expect(inCycles).toEqual([]);
});
