import { DiscussionResolver } from './discussion-resolver.ts';
import { InboxResolver } from './inbox-resolver.ts';
import { MailOptOutResolver } from './opt-out-resolver.ts';
import { MailPreferencesResolver } from './preferences-resolver.ts';

export const resolvers = [
  InboxResolver,
  MailPreferencesResolver,
  MailOptOutResolver,
  DiscussionResolver,
] as const;
