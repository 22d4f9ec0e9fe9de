import { IconRoute } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'routes',
      component: lazy(() => import('./RoutesPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'Routes', icon: IconRoute, group: 'Audience', order: 60 },
    },
  ],
  sections: { incidentTimeline: [{ component: lazy(() => import('./WaitingRoutes.tsx')), order: 3 }] },
} satisfies Feature;
