import { IconPalette } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'brand',
      component: lazy(() => import('./BrandPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'Brand', icon: IconPalette, group: 'Public page', order: 15 },
    },
  ],
  sections: { header: [{ component: lazy(() => import('./StatusPageLink.tsx')), order: 0 }] },
} satisfies Feature;
