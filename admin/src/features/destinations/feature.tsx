import { IconWebhook } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'destinations',
      component: lazy(() => import('./DestinationsPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'Destinations', icon: IconWebhook, group: 'Audience', order: 50 },
    },
  ],
} satisfies Feature;
