import type {
  MaintenanceNotice,
  MaintenanceRowFragment,
  MaintenanceStatus,
} from '../../generated/graphql.ts';
import type { Vocabulary } from '../../ui/vocabulary.ts';

export const listPage = { path: 'maintenance', label: 'Maintenance' };

export const maintenanceStatuses: Vocabulary<MaintenanceStatus> = {
  SCHEDULED: { label: 'Scheduled', tone: 'note' },
  IN_PROGRESS: { label: 'In progress', tone: 'caution' },
  COMPLETED: { label: 'Completed', tone: 'good' },
  CANCELLED: { label: 'Cancelled', tone: 'quiet' },
};

export const noticeLabels: Record<MaintenanceNotice, string> = {
  ANNOUNCEMENT: 'Announcement',
  REMINDER: 'Reminder',
  START: 'Start',
  COMPLETION: 'Completion',
};

export const allNotices = Object.keys(noticeLabels) as MaintenanceNotice[];

export function affectedBy({ components }: Pick<MaintenanceRowFragment, 'components'>): string {
  return components.map(({ name }) => name).join(', ') || 'The whole project';
}
