import { GraphQLError, type GraphQLField } from 'graphql';
import type { Context } from '../context.ts';

/**
 * With these, whoever holds a personal key could make a way in that outlasts it. The member's own password, codes,
 * sessions and keys are behind `requireMember`.
 */
export const givesAccess = new Set([
  'alertSourceCreate',
  'alertSourceRotate',
  'apiKeyCreate',
  'invitationAccept',
  'memberInvite',
  'memberReactivate',
  'memberSetRole',
  'monitorHeartbeatRotate',
  'serviceAccountCreate',
  'signInPolicySet',
  'signOnRuleCreate',
]);

export function refusePersonalKeys(field: GraphQLField<unknown, Context>): void {
  const resolve = field.resolve!;
  field.resolve = (root, args, context, info) => {
    refusePersonalKey(context);
    return resolve(root, args, context, info);
  };
}

/** For a mutation that only sometimes gives access. */
export function refusePersonalKey({ actor }: Context): void {
  if (!actor?.personalKey) return;
  throw new GraphQLError('A personal key cannot give anyone access. Do this in the console.', {
    extensions: { code: 'FORBIDDEN' },
  });
}
