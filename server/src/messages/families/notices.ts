import { colors } from '../color.ts';
import type { Words } from '../languages/en.ts';
import type { Family } from './family.ts';

/** A mail that says little besides its one-time link. */
function justALink(action: keyof Words['actions']): Family {
  return {
    describe: (_view, { words }) => ({ variables: {}, action: words.actions[action] }),
    help: {},
    sample: () => ({}),
  };
}

export const unsubscribe = justALink('unsubscribe');
export const dataRequest = justALink('showData');
export const passwordReset = justALink('choosePassword');

export const confirmation: Family = {
  describe: ({ data }, { words }) => ({
    variables: { webhook: data?.webhook === true },
    action: words.actions.confirm,
  }),
  help: { webhook: 'Whether a webhook was subscribed, with this address as its contact.' },
  sample: () => ({}),
};

export const invitation: Family = {
  describe({ data }, { words }) {
    const { inviter = null, role = null } = data as { inviter?: string | null; role?: string | null };
    return {
      variables: { inviter, role: role && (words.roles[role.toLowerCase()] ?? role) },
      action: words.actions.accept,
    };
  },
  help: { inviter: 'The name of the member who invites.', role: 'The role on offer.' },
  sample: () => ({ data: { inviter: 'Team lead', role: 'RESPONDER' } }),
};

export const webhookFailing: Family = {
  describe({ data }, { words, time }) {
    const { lastSuccessAt, failureCount, disabledAt } = data as {
      lastSuccessAt: string | null;
      failureCount: number;
      disabledAt: string;
    };
    return {
      variables: {
        lastSuccessAt: lastSuccessAt && time(lastSuccessAt),
        failureCount,
        disabledAt: time(disabledAt),
      },
      action: words.actions.changeUrl,
      color: colors.orange,
    };
  },
  help: {
    lastSuccessAt: 'When the webhook last took a message, if it ever did.',
    failureCount: 'How often it has failed since.',
    disabledAt: 'When the subscription will be disabled.',
  },
  sample: () => ({
    data: { lastSuccessAt: '2027-02-23T09:00:00Z', failureCount: 31, disabledAt: '2027-03-16T09:00:00Z' },
  }),
};

export const trouble: Family = {
  describe({ data }, { words }) {
    const { title, cause, url } = data as { title: string; cause: string; url: string };
    return {
      variables: { title, cause, url },
      link: { url, label: words.openConsole },
      color: colors.orange,
    };
  },
  help: {
    title: 'What is in trouble.',
    cause: 'What its provider answered.',
    url: 'Where to mend it.',
  },
  sample: (_type, url) => ({ data: { title: 'Slack: #incidents', cause: 'The channel was archived.', url } }),
};

export const test: Family = { describe: () => ({ variables: {} }), help: {}, sample: () => ({}) };
