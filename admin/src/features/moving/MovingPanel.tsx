import type { ReactNode } from 'react';
import { Panel } from '../../ui/Page.tsx';
import { PageButton } from '../../ui/PageLink.tsx';

export default function MovingPanel(): ReactNode {
  return (
    <Panel
      title="Moving from Statuspage"
      description="Bring your components, history, templates and subscribers in one import. Nobody is told."
      actions={<PageButton to="statuspage">Import from Statuspage</PageButton>}
    />
  );
}
