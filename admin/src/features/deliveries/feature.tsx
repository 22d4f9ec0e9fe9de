import { IconSend } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'deliveries',
      component: lazy(() => import('./EventsPage.tsx')),
      nav: { label: 'Deliveries', icon: IconSend, group: 'Status', order: 50 },
    },
    { path: 'deliveries/history', component: lazy(() => import('./HistoryPage.tsx')) },
    { path: 'deliveries/:id', component: lazy(() => import('./EventPage.tsx')) },
  ],
  sections: {
    overview: [{ component: lazy(() => import('./LatestEvents.tsx')), order: 40 }],
    incidentPanel: [{ component: lazy(() => import('./IncidentExport.tsx')), order: 90, role: 'ADMIN' }],
  },
} satisfies Feature;
