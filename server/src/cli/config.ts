import { resolve } from 'node:path';
import { Command } from 'commander';
import type { Config } from '../config/load.ts';
import { readSettings } from './settings.ts';

export const configCommand = new Command('config').description('Work with the configuration file.');

configCommand
  .command('check')
  .description('Check the configuration file as a start would, without starting or touching the database.')
  .argument('[file]', 'the file (default: BELFRY_CONFIG, or belfry.toml)')
  .action(async (file: string | undefined) => {
    const { loadConfig } = await import('../config/load.ts');
    const { checkTemplateFolder } = await import('../messages/template-folder.ts');
    const settings = readSettings(process.env);
    checkTemplateFolder(settings.templateDir);
    const configFile = resolve(file ?? settings.configFile ?? 'belfry.toml');
    console.log(summaryOf((await loadConfig({ ...settings, configFile }, process.env))!));
  });

function summaryOf({ projects }: Config): string {
  const lines = projects.flatMap(({ key, details, components, destinations, routes }) => [
    `  ${key} (${details.name})`,
    ...Object.entries({ components, destinations, routes }).map(
      ([part, items]) => `    ${part}: ${items.map((item) => item.key).join(', ') || 'none'}`,
    ),
  ]);
  return [`The file is valid, and declares${lines.length > 0 ? ':' : ' nothing.'}`, ...lines].join('\n');
}
