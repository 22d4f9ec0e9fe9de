import { expect } from 'vitest';
import { mutation, type TestApi } from '../support/api.ts';
import type { TestSmtpServer } from '../support/smtp-server.ts';

export const PASSWORD = 'a password for tests';

/** Runs a mutation that signs in. Gives its mistakes' codes, and the browser that it leaves behind. */
export async function enter(
  api: TestApi,
  name: string,
  input: object,
  from: Record<string, string> | null = null,
) {
  const { data, response } = await api.as(from).request(mutation(name, 'member { id }'), { input });
  const { member, userErrors } = data[name];
  const headers = { cookie: String(response.headers['set-cookie']).split(';')[0] };
  return { id: member?.id as string, codes: codesOf({ userErrors }), headers, ...api.as(headers) };
}

export function codesOf({ userErrors }: { userErrors: { code: string }[] }) {
  return userErrors.map(({ code }) => code);
}

export async function invitationToken(
  inviter: Pick<TestApi, 'mutate'>,
  project: string,
  email: string,
  role = 'VIEWER',
) {
  const { link } = await inviter.mutate('memberInvite', { project, email, role, byMail: false }, 'link');
  return link.split('#token=')[1] as string;
}

/** Invites an address, and accepts with `PASSWORD`. */
export async function join(api: TestApi, project: string, email: string, role = 'VIEWER') {
  const token = await invitationToken(api, project, email, role);
  const joined = await enter(api, 'invitationAccept', { token, name: 'Newcomer', password: PASSWORD });
  expect(joined.codes).toEqual([]);
  return joined;
}

/** The caller's role by project, or null if they are not signed in. */
export async function rolesOf(caller: Pick<TestApi, 'request'>) {
  const { data } = await caller.request('{ projects { slug role } }');
  return (
    data && Object.fromEntries(data.projects.map(({ slug, role }: Record<string, string>) => [slug, role]))
  );
}

export async function tokenMailed(smtp: TestSmtpServer, index = 0) {
  await expect.poll(() => smtp.mails.length).toBeGreaterThan(index);
  return /#token=([\w.-]+)/.exec((await smtp.mails[index].parse()).text!)![1];
}

/** Makes a key for a signed-in member, and gives its calls. */
export async function personalKey(
  api: Pick<TestApi, 'as'>,
  member: Pick<TestApi, 'mutate'>,
  input: object = {},
) {
  const made = await member.mutate(
    'personalKeyCreate',
    { name: 'Agent', ...input },
    'token personalKey { id }',
  );
  return { id: made.personalKey.id as string, token: made.token as string, ...api.as(made.token) };
}
