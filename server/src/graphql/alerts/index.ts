import { HeldFailuresResolver } from './held-resolver.ts';
import { AlertGroupResolver, AlertSourceResolver, IncidentAlertResolver } from './source-resolver.ts';

export const resolvers = [
  AlertSourceResolver,
  AlertGroupResolver,
  IncidentAlertResolver,
  HeldFailuresResolver,
] as const;
