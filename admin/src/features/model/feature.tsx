import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  sections: {
    projectSettings: [{ component: lazy(() => import('./ModelSettings.tsx')), order: 15 }],
    incidentPanel: [{ component: lazy(() => import('./ModelPanel.tsx')), order: 1 }],
  },
} satisfies Feature;
