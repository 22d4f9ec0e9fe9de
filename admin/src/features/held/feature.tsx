import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [{ path: 'held', component: lazy(() => import('./HeldPage.tsx')) }],
  sections: { banner: [{ component: lazy(() => import('./HeldBanner.tsx')), order: 5 }] },
} satisfies Feature;
