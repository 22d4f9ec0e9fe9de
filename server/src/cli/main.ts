import { Command, Option } from 'commander';
import { manifest } from '../platform/manifest.ts';
import { StartError } from '../platform/start-error.ts';
import { backupCommand, restoreCommand } from './backup.ts';
import { configCommand } from './config.ts';
import { doctorCommand } from './doctor.ts';
import { importCommand } from './import.ts';
import { membersCommand } from './members.ts';
import { mirrorCommand, noticeCommand } from './page.ts';
import { type Role, roles } from './roles.ts';
import { sendCommand } from './send.ts';
import { readSettings } from './settings.ts';

const belfry = new Command('belfry').description(manifest.description).version(manifest.version);

belfry
  .command('start')
  .description('Migrate the database, then serve until stopped. Settings come from the environment.')
  .addOption(new Option('--role <role>', 'the part to run').choices(roles).default('all'))
  .action(async ({ role }: { role: Role }) => {
    const { start } = await import('./start.ts');
    await start(readSettings(process.env), role);
  });

// A command imports its work only when it runs, so that `send` and `--help` need not load the server.
const commands = [
  doctorCommand,
  backupCommand,
  restoreCommand,
  configCommand,
  membersCommand,
  sendCommand,
  noticeCommand,
  mirrorCommand,
  importCommand,
];
for (const command of commands) belfry.addCommand(command);

try {
  await belfry.parseAsync();
  process.exit(0);
} catch (error) {
  // A refusal by the system, such as a folder that cannot be written, names its own cause.
  const explained = error instanceof StartError || (error instanceof Error && 'syscall' in error);
  console.error(explained ? `belfry: ${error.message}` : error);
  process.exit(1);
}
