import { withSink } from './mail.ts';
import { medians, type Scenario, shown } from './report.ts';
import { Rig } from './rig.ts';

const MAILS = 50_000;
const GROUPS = 20;

/** The same incident in two projects. In one, every reader is in a group, and one of its components is restricted. */
export const groups: Scenario = ({ size, rounds }) =>
  Rig.with(async (rig) => {
    const count = size(MAILS);
    await withSink(rig);
    const keys = Array.from({ length: GROUPS }, (_, index) => `customer-${index}`);
    for (const project of ['plain', 'grouped']) await rig.mailProject(project, count);
    for (const [index, key] of keys.entries()) {
      const rules = { domains: ['example.com'].slice(index), addresses: [`reader${index}@example.com`] };
      await rig.mutate('customerGroupCreate', { project: 'grouped', key, name: key, ...rules });
    }
    for (const [project, onlyFor] of [
      ['plain', []],
      ['grouped', keys.slice(1)],
    ]) {
      await rig.mutate('componentCreate', { project, key: 'shared', name: 'Shared' });
      await rig.mutate('componentCreate', { project, key: 'own', name: 'Own', onlyFor });
    }

    const components = ['shared', 'own'].map((component) => ({ component, status: 'PARTIAL_OUTAGE' }));
    const rateIn = async (project: string) =>
      (await rig.sent(await rig.open(project, { components }), count)).rate;
    const { plain, grouped } = await medians(rounds, async () => ({
      plain: await rateIn('plain'),
      grouped: await rateIn('grouped'),
    }));
    return [
      {
        work: `${shown(count)} mails in a project with ${GROUPS} customer groups`,
        unit: '/s',
        figure: grouped,
        baseline: ['without groups', plain],
        goal: { atLeast: 0.9 },
      },
    ];
  });
