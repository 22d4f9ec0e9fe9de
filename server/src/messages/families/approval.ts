import { colors } from '../color.ts';
import type { Family } from './family.ts';
import { maintenance } from './maintenance.ts';

const group = 'The name of the customer group.';
const sampleGroup = 'Example Ltd';

export const approvalRequest: Family = {
  describe(view, reading) {
    const { variables } = maintenance.describe(view, { ...reading, type: 'maintenance.scheduled' });
    return {
      variables: { ...variables, group: view.data?.group, isAskedAgain: view.data?.isAskedAgain === true },
    };
  },
  action: 'answer',
  help: {
    ...maintenance.help,
    group,
    isAskedAgain: 'Whether earlier answers no longer count, as after the window has moved.',
  },
  sample: (occasion) => ({ ...maintenance.sample(occasion), data: { group: sampleGroup } }),
  barest: {
    when: maintenance.barest!.when,
    of: (sample) => ({ ...maintenance.barest!.of(sample), data: sample.data }),
  },
};

export const approvalWithdrawal: Family = {
  describe: ({ data }) => ({
    variables: { title: data?.title, group: data?.group, isOff: data?.isOff === true },
    color: colors.grey,
  }),
  help: {
    title: 'The title of the maintenance.',
    group,
    isOff: 'Whether the maintenance was cancelled or retracted. Otherwise only the request was withdrawn.',
  },
  sample: () => ({ data: { title: 'Database upgrade', group: sampleGroup, isOff: true } }),
};

export const objection: Family = {
  describe(view, { words, time }) {
    const { title, startsAt } = view.maintenance!;
    const { group, url } = view.data as Record<'group' | 'url', string>;
    return {
      variables: { group, title, startsAt: time(startsAt), url },
      link: { url, label: words.openConsole },
      color: colors.orange,
    };
  },
  help: {
    group,
    title: 'The title of the maintenance.',
    startsAt: 'Its start.',
    url: 'Its page in the console, which shows the answers.',
  },
  sample: (occasion) => ({
    ...maintenance.sample(occasion),
    data: { group: sampleGroup, url: occasion.url },
  }),
};
