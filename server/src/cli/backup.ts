import { Command } from 'commander';
import { readSettings } from './settings.ts';

export const backupCommand = new Command('backup')
  .description('Write the database and the secret key to one file. Belfry may be running.')
  .argument('<file>', 'a file that does not exist yet')
  .action(async (file: string) => {
    const { backUp } = await import('./backup/dump.ts');
    const { withPool } = await import('./with-pool.ts');
    const settings = readSettings(process.env);
    await withPool(settings, (pool) => backUp(settings, pool, file));
    console.log(`Wrote ${file}. It holds the secret key, so keep it as safe as the server.`);
  });

export const restoreCommand = new Command('restore')
  .description('Fill an empty database or data folder from a backup.')
  .argument('<file>', 'a file that "belfry backup" made')
  .action(async (file: string) => {
    const { restore } = await import('./backup/restore.ts');
    const { journalPath, journalSize } = await import('../ledger/journal.ts');
    const settings = readSettings(process.env);
    const { madeAt, waiting } = await restore(settings, file);
    console.log(`Restored the backup of ${madeAt}.`);
    console.log(
      journalSize(settings) > 0
        ? 'Later opt-outs and erasures are applied from the journal when Belfry starts.'
        : `To keep later opt-outs and erasures, copy the old data folder's journal to ${journalPath(settings)} before you start.`,
    );
    if (waiting > 0)
      console.log(
        `Events whose messages were waiting then: ${waiting}. They are held until an admin releases or cancels them in the console.`,
      );
  });
