import type { TestApi } from '../../support/api.ts';

/** Somebody on another site, who asks the public API. */
export function visitor({ app }: Pick<TestApi, 'app'>, remoteAddress = '198.51.100.7') {
  async function request(query: string, variables?: object) {
    const headers = { origin: 'https://site.example.com' };
    const response = await app.inject({
      method: 'POST',
      url: '/public/graphql',
      headers,
      remoteAddress,
      body: { query, variables },
    });
    return { ...response.json(), response };
  }

  async function ask(query: string, variables?: object) {
    const { data, errors } = await request(query, variables);
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  return {
    request,
    ask,
    page: async (selection: string) => (await ask(`{ page(project: "shop") { ${selection} } }`)).page,
    /** A mutation's errors, as "CODE field". */
    async mistakes(name: string, input: object): Promise<string[]> {
      const type = `${name[0].toUpperCase()}${name.slice(1)}Input!`;
      const query = `mutation ($input: ${type}) { ${name}(input: $input) { userErrors { code field } } }`;
      const { userErrors } = (await ask(query, { input: { project: 'shop', ...input } }))[name];
      return userErrors.map(({ code, field }) => [code, ...(field ?? [])].join(' '));
    },
  };
}
