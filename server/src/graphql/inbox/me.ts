import { GraphQLError } from 'graphql';
import type { Context } from '../context.ts';
import { requireActor } from '../guards.ts';

/** The id of the member who is signed in. With `member`, it must be that one. */
export function requireMe(context: Context, member?: { id: string }): string {
  const me = requireActor(context).member;
  if (me && (member ?? me).id === me.id) return me.id;
  const message = me ? 'Only that member can see this.' : 'This is for members and their personal keys.';
  throw new GraphQLError(message, { extensions: { code: 'FORBIDDEN' } });
}
