import { AlertGroupResolver, AlertSourceResolver, IncidentAlertResolver } from './source-resolver.ts';

export const resolvers = [AlertSourceResolver, AlertGroupResolver, IncidentAlertResolver] as const;
