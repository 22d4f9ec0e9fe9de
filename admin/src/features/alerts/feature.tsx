import { IconBellRinging } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'alerts',
      component: lazy(() => import('./AlertsPage.tsx')),
      nav: { label: 'Alerts', icon: IconBellRinging, group: 'Monitoring', order: 20 },
    },
  ],
  sections: {
    overview: [{ component: lazy(() => import('./HeldFailures.tsx')), order: 12 }],
    incidentPanel: [{ component: lazy(() => import('./IncidentAlerts.tsx')), order: 20 }],
  },
} satisfies Feature;
