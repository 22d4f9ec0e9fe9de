import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { useProject } from '../../shell/session.ts';
import { confirmFirst, openDialog } from '../../ui/Dialog.tsx';
import { Page, Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Declared } from '../projects/Declared.tsx';
import { GoPrivateDialog } from './GoPrivateDialog.tsx';
import { PageAccessQuery, PageAccessSet, type StoredAccess } from './operations.ts';
import { ListsForm, SignOnForm } from './RuleForms.tsx';
import { StillPublic } from './StillPublic.tsx';
import { Viewers } from './Viewers.tsx';
import { WithoutAccess } from './WithoutAccess.tsx';

export default function PageAccessPage(): ReactNode {
  const result = useProjectQuery(PageAccessQuery, {});
  return (
    <Page title="Page access" description="Who may open the status page, its feeds and its forms.">
      <Loaded result={result}>
        {(stored) => (
          <>
            <Panel title={stored.pageAccess === 'PRIVATE' ? 'The page is private' : 'The page is public'}>
              <Declared declared={stored.viewerRules.declared}>
                <Switchover {...stored} />
              </Declared>
              {stored.pageAccess === 'PRIVATE' && <StillPublic />}
              {stored.pageAccess === 'PRIVATE' && <WithoutAccess />}
            </Panel>
            <Panel
              title="Who is let in"
              description="Members and customer groups always are. These lists count while the page is private."
            >
              <Declared declared={stored.viewerRules.declared}>
                <ListsForm {...stored} />
              </Declared>
            </Panel>
            <Panel
              title="Single sign-on for viewers"
              description="Viewers can prove their address with an OpenID Connect provider, in place of a mailed link."
            >
              <Declared declared={stored.viewerRules.declared}>
                <SignOnForm {...stored} />
              </Declared>
            </Panel>
          </>
        )}
      </Loaded>
      <Viewers />
    </Page>
  );
}

function Switchover({ pageAccess, mirror }: StoredAccess): ReactNode {
  const { slug: project } = useProject();
  const isPrivate = pageAccess === 'PRIVATE';
  const goPrivate = (): void => openDialog(<GoPrivateDialog hasMirror={mirror !== null} />);
  const goPublic = (): void =>
    confirmFirst({
      title: 'Make the page public?',
      consequence:
        'Anyone can then read the page and its whole history, except what is only for customer groups.',
      label: 'Make public',
      run: () => mutate(PageAccessSet, { project, access: 'PUBLIC' }),
      done: 'The page is public.',
    });
  return (
    <div>
      <Text size="sm" mb="sm">
        {isPrivate
          ? 'Only those who are let in can open it or get its messages.'
          : 'Anyone who knows its address can open it and subscribe.'}
      </Text>
      <Button variant="default" onClick={isPrivate ? goPublic : goPrivate}>
        {isPrivate ? 'Make public…' : 'Make private…'}
      </Button>
    </div>
  );
}
