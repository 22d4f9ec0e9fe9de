import { Field, ObjectType } from 'type-graphql';
import { startSession } from '../../access/sessions.ts';
import { projectsOf } from '../../access/team.ts';
import type { Member as MemberRow, SignInMethod } from '../../generated/prisma/client.ts';
import { inputError } from '../../platform/input.ts';
import type { Browser, Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Payload } from '../payload.ts';
import { Member } from './member.ts';

export const CODE = 'For a member with one-time codes: one from their app, or a recovery code.';

@ObjectType(doc('The result of signing in. The response also sets the cookie.'))
export class SignInPayload extends Payload {
  @Field(() => Member, optional('Who is now signed in.'))
  member?: Member;
}

export function requireBrowser({ browser }: Context): Browser {
  if (browser) return browser;
  throw inputError('NOT_ALLOWED', null, 'Send this over HTTP, not over a WebSocket.');
}

/** Signs in whoever `identify` finds, given the client's IP address. */
export async function signInAs(
  context: Context,
  identify: (ip: string) => Promise<MemberRow>,
  method: SignInMethod = 'PASSWORD',
): Promise<SignInPayload> {
  const browser = requireBrowser(context);
  const member = await identify(browser.ip);
  browser.setSessionToken(await startSession(context.services, member, method, browser));
  return { member };
}

/** An account belongs to no one project, so a change to it goes into the audit log of each that it is in. */
export async function noteChangeTo(context: Context, member: MemberRow): Promise<MemberRow> {
  const projects = await projectsOf(context.services.db, member);
  context.changed?.push(...projects.map(({ id }) => ({ projectId: id, subject: member.email })));
  return member;
}
