import { IconBellOff } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'component-switches',
      component: lazy(() => import('./SwitchesPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'Component switches', icon: IconBellOff, group: 'Audience', order: 70 },
    },
  ],
} satisfies Feature;
