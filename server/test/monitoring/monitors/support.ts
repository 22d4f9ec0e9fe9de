import { project, type TestWorld } from '../../support/world.ts';

export async function addMonitor(
  { mutate, attempt, gql }: TestWorld,
  settings: object = {},
  key = 'checkout',
) {
  await mutate('monitorCreate', { project, key, name: 'Checkout', ...settings });
  const named = { project, monitor: key };
  const selection = 'monitor { health failuresInARow passesInARow } check { id outcome measured late }';
  const inputOf = (result: string | number | object) => ({
    ...named,
    ...(typeof result === 'object' ? result : { [typeof result === 'number' ? 'value' : 'outcome']: result }),
  });
  return {
    named,
    /** Reports outcomes, values or whole inputs in turn, and gives the last answer. */
    async report(...results: (string | number | object)[]) {
      let answer;
      for (const result of results) answer = await mutate('monitorReport', inputOf(result), selection);
      return { ...answer.monitor, ...answer.check };
    },
    refusal: async (result: string | number | object) =>
      (await attempt('monitorReport', inputOf(result))).userErrors,
    read: async (fields: string) =>
      (await gql(`{ project(slug: "${project}") { monitor(key: "${key}") { ${fields} } } }`)).project.monitor,
  };
}
