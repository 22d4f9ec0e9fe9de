import { Command } from 'commander';
import { StartError } from '../platform/start-error.ts';
import { readSettings } from './settings.ts';

export const noticeCommand = new Command('notice')
  .description("Show a notice on a project's status page and its mirror. It needs no database.")
  .argument('<slug>', "the project's slug")
  .argument('[text]', 'plain text, in quotes')
  .option('--clear', 'remove the notice')
  .action(async (slug: string, text: string | undefined, { clear = false }: { clear?: boolean }) => {
    if (clear === (text !== undefined)) throw new StartError('Give either the text of a notice, or --clear.');
    const { postNotice } = await import('./page/notice.ts');
    await postNotice(readSettings(process.env), slug, text ?? null);
  });

export const mirrorCommand = new Command('mirror')
  .description("Write a project's status page as static files, for any web server.")
  .argument('<slug>', "the project's slug")
  .argument('<folder>', 'made if it does not exist; files that Belfry did not write stay')
  .action(async (slug: string, folder: string) => {
    const { writeMirror } = await import('./page/mirror.ts');
    await writeMirror(readSettings(process.env), slug, folder);
  });
