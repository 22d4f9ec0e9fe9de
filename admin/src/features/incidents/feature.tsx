import { IconUrgent } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'incidents',
      component: lazy(() => import('./IncidentsPage.tsx')),
      nav: { label: 'Incidents', icon: IconUrgent, group: 'Status', order: 20 },
    },
    { path: 'incidents/new', component: lazy(() => import('./ComposerPage.tsx')), role: 'RESPONDER' },
    { path: 'incidents/acknowledge', component: lazy(() => import('./UnacknowledgedPage.tsx')) },
    { path: 'incidents/:id', component: lazy(() => import('./IncidentPage.tsx')) },
    { path: 'incidents/:id/acknowledge', component: lazy(() => import('./AcknowledgePage.tsx')) },
  ],
  sections: { overview: [{ component: lazy(() => import('./OpenIncidents.tsx')), order: 10 }] },
} satisfies Feature;
