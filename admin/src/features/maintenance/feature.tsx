import { IconTool } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'maintenance',
      component: lazy(() => import('./ListPage.tsx')),
      nav: { label: 'Maintenance', icon: IconTool, group: 'Status', order: 30 },
    },
    { path: 'maintenance/new', component: lazy(() => import('./SchedulePage.tsx')), role: 'RESPONDER' },
    {
      path: 'maintenance/series/new',
      component: lazy(() => import('./series/NewSeriesPage.tsx')),
      role: 'RESPONDER',
    },
    { path: 'maintenance/series/:id', component: lazy(() => import('./series/SeriesPage.tsx')) },
    {
      path: 'maintenance/series/:id/edit',
      component: lazy(() => import('./series/EditSeriesPage.tsx')),
      role: 'RESPONDER',
    },
    {
      path: 'maintenance/:id/duplicate',
      component: lazy(() => import('./DuplicatePage.tsx')),
      role: 'RESPONDER',
    },
    { path: 'maintenance/:id', component: lazy(() => import('./MaintenancePage.tsx')) },
    { path: 'maintenance/:id/edit', component: lazy(() => import('./EditPage.tsx')), role: 'RESPONDER' },
  ],
  sections: { overview: [{ component: lazy(() => import('./CurrentMaintenance.tsx')), order: 15 }] },
} satisfies Feature;
