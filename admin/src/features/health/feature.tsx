import { IconHeartbeat } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'health',
      component: lazy(() => import('./HealthPage.tsx')),
      nav: { label: 'System health', icon: IconHeartbeat, group: 'Project', order: 60 },
    },
  ],
} satisfies Feature;
