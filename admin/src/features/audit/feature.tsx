import { IconHistory } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'audit',
      component: lazy(() => import('./AuditPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'Audit log', icon: IconHistory, group: 'Project', order: 50 },
    },
  ],
} satisfies Feature;
