import { IconHome } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: '',
      component: lazy(() => import('./OverviewPage.tsx')),
      nav: { label: 'Overview', icon: IconHome, group: 'Status', order: 10 },
    },
    { path: 'inactive-subscribers', component: lazy(() => import('./InactivePage.tsx')), role: 'ADMIN' },
  ],
  sections: {
    overview: [
      { component: lazy(() => import('./Checklist.tsx')), order: 20, role: 'ADMIN' },
      { component: lazy(() => import('./Statistics.tsx')), order: 50 },
    ],
    projectSettings: [{ component: lazy(() => import('./TrackingSettings.tsx')), order: 30, role: 'ADMIN' }],
  },
} satisfies Feature;
