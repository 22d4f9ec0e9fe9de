import { Command } from 'commander';

export const membersCommand = new Command('members').description(
  'Let a member back in. Run it with the settings of `belfry start`, whether or not that is running.',
);

membersCommand
  .command('reset-password')
  .description('Print a link at which a member chooses a new password. It works once, for an hour.')
  .argument('<email>', "the member's address")
  .action(async (email: string) => {
    const { printResetLink } = await import('./members/recover.ts');
    await printResetLink(email);
  });

membersCommand
  .command('reactivate')
  .description('Let a deactivated member sign in again.')
  .argument('<email>', "the member's address")
  .action(async (email: string) => {
    const { reactivate } = await import('./members/recover.ts');
    await reactivate(email);
  });
