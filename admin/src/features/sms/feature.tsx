import { IconMessage } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'sms',
      component: lazy(() => import('./SmsPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'SMS', icon: IconMessage, group: 'Messages', order: 50 },
    },
  ],
} satisfies Feature;
