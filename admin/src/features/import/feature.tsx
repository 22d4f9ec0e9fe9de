import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    { path: 'imports', component: lazy(() => import('./ImportsPage.tsx')), role: 'ADMIN' },
    { path: 'imports/:id', component: lazy(() => import('./ImportPage.tsx')), role: 'ADMIN' },
  ],
} satisfies Feature;
