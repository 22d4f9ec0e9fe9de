import type { MaintenanceStatus } from '../../generated/prisma/client.ts';

export const currentStatuses: MaintenanceStatus[] = ['SCHEDULED', 'IN_PROGRESS'];
