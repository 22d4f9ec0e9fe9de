import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [{ path: 'statuspage', component: lazy(() => import('./StatuspagePage.tsx')), role: 'ADMIN' }],
  sections: { projectSettings: [{ component: lazy(() => import('./MovingPanel.tsx')), order: 22 }] },
} satisfies Feature;
