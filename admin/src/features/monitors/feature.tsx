import { IconActivity } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'monitors',
      component: lazy(() => import('./MonitorsPage.tsx')),
      nav: { label: 'Monitors', icon: IconActivity, group: 'Monitoring', order: 10 },
    },
    { path: 'monitors/:key', component: lazy(() => import('./MonitorPage.tsx')) },
  ],
  sections: { incidentPanel: [{ component: lazy(() => import('./IncidentDeployments.tsx')), order: 25 }] },
} satisfies Feature;
