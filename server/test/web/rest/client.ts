import { expect } from 'vitest';
import { ADMIN_KEY, type TestApi } from '../../support/api.ts';

/** Calls below `/v1/pages/PAGE` as a script does. A text is sent as a form, and anything else as JSON. */
export function restClient({ app }: TestApi, key = ADMIN_KEY, page = 'shop') {
  async function attempt(request: string, body?: object | string) {
    const [method, path = ''] = request.split(' ');
    const type = typeof body === 'string' ? 'application/x-www-form-urlencoded' : 'application/json';
    const headers = { authorization: `OAuth ${key}`, 'content-type': type };
    const response = await app.inject({ method, url: `/v1/pages/${page}${path}`, headers, body });
    return { status: response.statusCode, body: response.body && response.json() };
  }

  /** The body of an answer that must have the status that Statuspage gives on success. */
  async function call(
    request: string,
    body?: object | string,
    expected = request.startsWith('POST') ? 201 : 200,
  ) {
    const answer = await attempt(request, body);
    if (answer.status !== expected) throw new Error(`${request}: ${JSON.stringify(answer)}`);
    return answer.body;
  }

  const listed = async (path: string, field = 'id') => (await call(`GET ${path}`)).map((one) => one[field]);
  return Object.assign(call, { attempt, listed });
}

export function refusal(status: number, words: RegExp) {
  return { status, body: { error: expect.stringMatching(words), message: expect.stringMatching(words) } };
}
