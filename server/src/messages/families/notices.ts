import { colors } from '../color.ts';
import type { Family } from './family.ts';

/** Says nothing that changes from one event to the next. */
export const fixed: Family = { describe: () => ({ variables: {} }), help: {}, sample: () => ({}) };

export const unsubscribe: Family = { ...fixed, action: 'unsubscribe' };
export const dataRequest: Family = { ...fixed, action: 'showData' };
export const passwordReset: Family = { ...fixed, action: 'choosePassword' };
export const viewerSignIn: Family = { ...fixed, action: 'signIn' };

export const viewerSignInAgain: Family = {
  describe({ data }, { time, words }) {
    const { url, endsAt } = data as { url: string; endsAt: string | null };
    return { variables: { endsAt: endsAt && time(endsAt) }, link: { url, label: words.actions.signIn } };
  },
  help: { endsAt: 'When their access ends. It is empty once that has happened.' },
  sample: ({ url }) => ({ data: { url, endsAt: '2027-03-09T09:00:00Z' } }),
};

export const confirmation: Family = {
  describe: ({ data }) => ({
    variables: {
      webhook: data?.webhook === true,
      chat: data?.chat ?? null,
      subscribed: data?.subscribed === true,
    },
  }),
  action: 'confirm',
  help: {
    webhook: 'Whether a webhook was subscribed, with this address as its contact.',
    chat: 'If a chat channel was subscribed in that way: its service, such as Slack.',
    subscribed: 'Whether the subscription runs already, and other choices were asked for.',
  },
  sample: () => ({}),
};

export const invitation: Family = {
  describe({ data }, { words }) {
    const { inviter = null, role = null } = data as { inviter?: string | null; role?: string | null };
    const roles: Record<string, string> = words.roles;
    return {
      variables: { inviter, role: role && (roles[role.toLowerCase()] ?? role) },
    };
  },
  action: 'accept',
  help: { inviter: 'The name of the member who invites.', role: 'The role on offer.' },
  sample: () => ({ data: { inviter: 'Team lead', role: 'RESPONDER' } }),
  barest: {
    when: 'for an invitation without an inviter',
    of: ({ data }) => ({ data: { ...data, inviter: null } }),
  },
};

export const webhookFailing: Family = {
  describe({ data }, { time }) {
    const { lastSuccessAt, failureCount, disabledAt } = data as {
      lastSuccessAt: string | null;
      failureCount: number;
      disabledAt: string;
    };
    return {
      variables: {
        lastSuccessAt: lastSuccessAt && time(lastSuccessAt),
        chat: data?.chat ?? null,
        isGone: data?.isGone === true,
        failureCount,
        disabledAt: time(disabledAt),
      },
      color: colors.orange,
    };
  },
  action: 'changeUrl',
  help: {
    chat: "For a chat channel's webhook: its service, such as Slack.",
    isGone: 'Whether that service says that the webhook no longer exists, so that it is disabled already.',
    lastSuccessAt: 'When the webhook last took a message, if it ever did.',
    failureCount: 'How often it has failed since.',
    disabledAt: 'When the subscription will be disabled.',
  },
  sample: () => ({
    data: { lastSuccessAt: '2027-02-23T09:00:00Z', failureCount: 31, disabledAt: '2027-03-16T09:00:00Z' },
  }),
  barest: {
    when: 'for a webhook that never took a message',
    of: ({ data }) => ({ data: { ...data, lastSuccessAt: null } }),
  },
};

export const trouble: Family = {
  describe({ data }, { words }) {
    const { title, cause, url } = data as { title: string; cause: string; url: string };
    return {
      variables: {
        title,
        cause,
        url,
        isTemplate: data?.isTemplate === true,
        failsOver: data?.failsOver === true,
      },
      link: { url, label: words.openConsole },
      color: colors.orange,
    };
  },
  help: {
    title: 'What is in trouble.',
    cause: 'What its provider answered.',
    url: 'Where to mend it.',
    isTemplate: 'Whether it is a template that failed, so that messages do arrive, in the default wording.',
    failsOver: 'Whether a second provider has taken over, so that messages do arrive.',
  },
  sample: ({ url }) => ({ data: { title: 'Slack: #incidents', cause: 'The channel was archived.', url } }),
};
