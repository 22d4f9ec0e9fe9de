import { Field, ObjectType } from 'type-graphql';
import { startSession } from '../../access/sessions.ts';
import type { Member as MemberRow } from '../../generated/prisma/client.ts';
import { inputError } from '../../platform/input.ts';
import type { Browser, Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Payload } from '../payload.ts';
import { Member } from './member.ts';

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
): Promise<SignInPayload> {
  const browser = requireBrowser(context);
  const member = await identify(browser.ip);
  browser.setSessionToken(await startSession(context.services, member));
  return { member };
}
