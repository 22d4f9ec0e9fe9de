import { AuditEntryResolver, AuditResolver } from './audit-resolver.ts';
import { InvitationResolver, InvitationStateResolver } from './invitation-resolver.ts';
import { AccountStateResolver, MembershipResolver } from './member-resolver.ts';
import { ProfileResolver } from './profile-resolver.ts';
import { ApiKeyResolver, ServiceAccountResolver } from './service-account-resolver.ts';
import { SessionResolver } from './session-resolver.ts';

export const resolvers = [
  SessionResolver,
  ProfileResolver,
  InvitationResolver,
  InvitationStateResolver,
  MembershipResolver,
  AccountStateResolver,
  ServiceAccountResolver,
  ApiKeyResolver,
  AuditResolver,
  AuditEntryResolver,
] as const;
