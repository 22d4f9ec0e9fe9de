import type { MaintenanceStatus } from '../generated/prisma/client.ts';

/** The incidents and updates that the public may see. */
export const shown = { internal: false, retractedAt: null } as const;

/** The incidents that are going on. A retracted one is not, even if it was never resolved. */
export const stillOpen = { resolvedAt: null, retractedAt: null } as const;

/** Those of maintenance that is not over. */
export const currentStatuses: MaintenanceStatus[] = ['SCHEDULED', 'IN_PROGRESS'];
