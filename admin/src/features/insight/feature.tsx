import { IconUserQuestion } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'why',
      component: lazy(() => import('./WhyPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'Did they get it?', icon: IconUserQuestion, group: 'Messages', order: 10 },
    },
  ],
} satisfies Feature;
