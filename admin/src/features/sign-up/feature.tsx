import { IconUserPlus } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'sign-up',
      component: lazy(() => import('./SignUpPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'Sign-up', icon: IconUserPlus, group: 'Public page', order: 30 },
    },
  ],
} satisfies Feature;
