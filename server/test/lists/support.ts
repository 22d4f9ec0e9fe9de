import { expect } from 'vitest';
import { ADMIN_KEY, type TestApi } from '../support/api.ts';

export const COUNTS =
  'added inactive existing unsubscribed suppressed outdated refused unknownComponents notes';
const RESULT = `${COUNTS} refusedRows { line cause }`;
const EVERYTHING = `channel address name state suppression components groups followsAll minSeverity topics
  onlyIncidents digestHour language timeZone contact source createdAt confirmedAt`;

/** One project's list, through the API and the routes for files. */
export function listOf(api: TestApi, project = 'shop', result = RESULT) {
  const ofProject = async (selection: string) =>
    (await api.gql(`{ project(slug: "${project}") { found: ${selection} } }`)).project.found;
  const file = (path: string, body?: string | Buffer, key = ADMIN_KEY) =>
    api.app.inject({
      method: body === undefined ? 'GET' : 'POST',
      url: `/lists/${project}/${path}`,
      headers: { authorization: `Bearer ${key}`, 'content-type': 'text/csv' },
      body,
    });
  const upload = (id: string) =>
    ofProject(`subscriberImport(id: "${id}") { state problem result { ${result} } }`);
  const people = async (fields = EVERYTHING, filters = '') =>
    (await ofProject(`subscribers(first: 200 ${filters}) { nodes { ${fields} } }`)).nodes;

  return {
    ofProject,
    file,
    upload,
    people,
    import: (csv: string, options: object = {}) =>
      api.attempt('subscribersImport', { project, csv, ...options }, result),
    export: async () => (await file('subscribers.csv')).body,
    /** Each subscriber as "address STATE", sorted. */
    states: async () =>
      (await people('address state')).map(({ address, state }) => `${address} ${state}`).sort(),
    async reaches(id: string, state: string) {
      await expect.poll(async () => (await upload(id)).state).toBe(state);
      return upload(id);
    },
  };
}

let projects = 0;

/** Another project in the same installation, with the component "api". */
export async function newList(api: TestApi, result = RESULT) {
  const project = `list-${++projects}`;
  await api.mutate('projectCreate', { slug: project, name: 'Another' });
  await api.mutate('componentCreate', { project, key: 'api', name: 'Public API' });
  return { ...listOf(api, project, result), project };
}
