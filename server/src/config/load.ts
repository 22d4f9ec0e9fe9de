import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { TomlError } from 'smol-toml';
import { HttpClient } from '../platform/http/client.ts';
import type { Settings } from '../platform/settings.ts';
import { StartError } from '../platform/start-error.ts';
import { newProject } from '../status/projects.ts';
import { Place, type Table } from './place.ts';
import type { Surroundings } from './read-destination.ts';
import { type DeclaredProject, readProject } from './read-project.ts';
import { parseStrictly } from './toml.ts';

const MISTAKES_SHOWN = 20;

/** The configuration file, checked, with its secrets filled in. */
export interface Config {
  file: string;
  projects: DeclaredProject[];
}

/** Null if no file is named and there is no `belfry.toml`. It needs no database. */
export async function loadConfig(
  { configFile, allowPrivateTargets }: Pick<Settings, 'configFile' | 'allowPrivateTargets'>,
  env: Surroundings['env'],
): Promise<Config | null> {
  const file = configFile ?? resolve('belfry.toml');
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'ENOENT' && configFile === null) return null;
    throw new StartError(`Cannot read ${file} (${code}).`);
  });
  if (!bytes) return null;

  const root = new Place();
  const document = root.table(parseToml(file, bytes), ['projects']);
  // An empty file is more often an accident than a wish to delete every declared destination.
  if (Object.keys(document).length === 0)
    root.at('projects').complain('This is missing. To declare nothing, write the one line [projects].');
  const http = new HttpClient({ allowPrivate: allowPrivateTargets });
  const readings = root
    .at('projects')
    .each(document.projects, newProject.shape.slug, (...entry) =>
      readProject(...entry, { env, folder: dirname(file), http }),
    );
  const projects = (await Promise.all(readings)).filter((project) => project !== undefined);
  await http.close();
  if (root.mistakes.length > 0) throw mistakesIn(file, root.mistakes);
  return { file, projects };
}

export function mistakesIn(file: string, mistakes: string[]): StartError {
  const lines = mistakes.slice(0, MISTAKES_SHOWN);
  if (mistakes.length > lines.length) lines.push(`… and ${mistakes.length - lines.length} more.`);
  return new StartError([`${file} cannot be used:`, ...lines].join('\n  '));
}

function parseToml(file: string, bytes: Buffer): Table {
  try {
    return parseStrictly(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    if (error instanceof TypeError)
      throw mistakesIn(file, ['It is not in UTF-8. Save it with that encoding.']);
    if (!(error instanceof TomlError)) throw error;
    // The rest of the message quotes the file, which may hold a secret.
    throw mistakesIn(file, [`line ${error.line}, column ${error.column}: ${error.message.split('\n')[0]}`]);
  }
}
