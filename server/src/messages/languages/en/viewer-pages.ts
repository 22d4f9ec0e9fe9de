/** The pages on which viewers sign in to a status page. */
export const viewers = {
  signIn: 'Sign in',
  privateLead: 'This status page is private. Sign in to see it.',
  publicLead: 'Customers can sign in to see the status of their own services.',
  signOn: 'Sign in with single sign-on',
  mailLink: 'Mail me a link',
  linkSent:
    'If this address has access, a link is on its way. It works once, for 1 hour. You can ask for 5 in an hour.',
  tooOften: 'Too many links were asked for from your network. Try again in an hour.',
  signInAs: (address: string): string => `Sign in as ${address}`,
  linkUsed: 'This link has expired or has been used. Ask for a new one.',
  signOnFailed: 'Single sign-on did not work. Try again, or ask for a link by mail.',
  unverified: 'Your sign-on provider has not verified your e-mail address.',
  noAccess: 'Your address has no access to this page.',
  noMessages: 'You no longer have access to this status page, so you get none of its messages.',

  account: 'Your access',
  signedInAs: (address: string): string => `You are signed in as ${address}.`,
  signOut: 'Sign out',
  signedOut: 'You are signed out',
  tokensStay: 'Your feed tokens and subscriptions keep working.',

  tokens: 'Feed tokens',
  tokensLead:
    'A feed reader, a calendar or a script cannot sign in. With a token, it reads what you see here.',
  token: 'Token',
  tokenName: 'What the token is for',
  createToken: 'Create a token',
  nameToken: 'Say what the token is for, in 200 characters at most.',
  tooManyTokens: (most: number): string => `You can have ${most} tokens. Revoke one first.`,
  copyToken: 'Copy what you need now: it is not shown again. Whoever has it can read your view of this page.',
  lastUsed: (time: string): string => `Last used: ${time}`,
  neverUsed: 'Never used',
  revoke: (name: string): string => `Revoke “${name}”`,

  stored: 'What is stored about you',
  lastSignIn: 'Last sign-in',
  claims: 'From your sign-on provider',
  eraseLead:
    'Erasing this signs you out everywhere and revokes your tokens. To end a subscription, unsubscribe.',
  erase: 'Erase my sign-in data',
  erased: 'Your sign-in data has been erased, and your tokens no longer work.',
};
