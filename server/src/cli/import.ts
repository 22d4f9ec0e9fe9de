import { Command, Option } from 'commander';
import type { ImportFlags } from './import/statuspage.ts';
import { readSettings } from './settings.ts';

export const importCommand = new Command('import').description('Bring a status page from another service.');

importCommand
  .command('statuspage')
  .description('Import a Statuspage page into a project, and tell nobody. Run it again to bring what is new.')
  .requiredOption('--project <slug>', 'an existing project')
  .option('--page <id>', "the page's id; the key is read from STATUSPAGE_API_KEY")
  .option('--api-url <url>', "the API's URL, which ends in /v1")
  .option('--url <url>', "in place of --page: a public page's URL, which needs no key and shows less")
  .option('--dry-run', 'say what it would do, and change nothing')
  .option('--publish', 'import even a page that only some people may see')
  .option('--take-over', 'for the switch: from now on, send the notices of imported maintenance')
  // For tests, whose stand-in allows more than one request a second.
  .addOption(new Option('--pace <ms>').argParser(Number).hideHelp())
  .action(async (flags: ImportFlags) => {
    const { importStatuspage } = await import('./import/statuspage.ts');
    await importStatuspage(readSettings(process.env), flags, process.env.STATUSPAGE_API_KEY || undefined);
  });
