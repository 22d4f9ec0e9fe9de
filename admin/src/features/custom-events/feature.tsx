import { IconBolt } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'custom-events',
      component: lazy(() => import('./CustomEventsPage.tsx')),
      nav: { label: 'Custom events', icon: IconBolt, group: 'Monitoring', order: 30 },
    },
  ],
} satisfies Feature;
