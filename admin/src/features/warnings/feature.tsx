import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  sections: { banner: [{ component: lazy(() => import('./Warnings.tsx')), order: 10 }] },
} satisfies Feature;
