import type { ReactNode } from 'react';
import { useProject } from '../../shell/session.ts';
import { Page } from '../../ui/Page.tsx';
import { Explorer } from './Explorer.tsx';

export default function ProjectPage(): ReactNode {
  const example = `{
  project(slug: "${useProject().slug}") {
    name
    events(first: 5) {
      nodes {
        title
        progress { sent failed }
      }
    }
  }
}
`;
  return (
    <Page title="API explorer" description="Everything that the console does, a script can do too.">
      <Explorer example={example} />
    </Page>
  );
}
