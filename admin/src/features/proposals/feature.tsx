import { IconChecklist } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'proposals',
      component: lazy(() => import('./ProposalsPage.tsx')),
      nav: { label: 'Proposals', icon: IconChecklist, group: 'Monitoring', order: 25 },
    },
    { path: 'proposals/:id', component: lazy(() => import('./ProposalPage.tsx')) },
  ],
  sections: {
    banner: [{ component: lazy(() => import('./WaitingBanner.tsx')), order: 20, role: 'RESPONDER' }],
    incidentPanel: [{ component: lazy(() => import('./IncidentProposals.tsx')), order: 1 }],
  },
} satisfies Feature;
