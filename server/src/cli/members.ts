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

membersCommand
  .command('sign-in-link')
  .description(
    'Print a link that signs a member in without the provider, a password or a code. It works once, for 15 minutes.',
  )
  .argument('<email>', "the member's address")
  .action(async (email: string) => {
    const { printSignInLink } = await import('./members/recover.ts');
    await printSignInLink(email);
  });

membersCommand
  .command('reset-codes')
  .description('Turn off the one-time codes of a member who has lost their app and their recovery codes.')
  .argument('<email>', "the member's address")
  .action(async (email: string) => {
    const { resetCodes } = await import('./members/recover.ts');
    await resetCodes(email);
  });

membersCommand
  .command('unlink')
  .description(
    'Forget who a member is at the sign-on provider, so that their next sign-on links them by address.',
  )
  .argument('<email>', "the member's address")
  .action(async (email: string) => {
    const { unlink } = await import('./members/recover.ts');
    await unlink(email);
  });
