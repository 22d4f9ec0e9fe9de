import { IconChartBar } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'reports',
      component: lazy(() => import('./ReportsPage.tsx')),
      nav: { label: 'Uptime and reports', icon: IconChartBar, group: 'Monitoring', order: 40 },
    },
    { path: 'reports/new', component: lazy(() => import('./NewReportPage.tsx')) },
    { path: 'reports/:id', component: lazy(() => import('./ReportPage.tsx')) },
  ],
} satisfies Feature;
