import { Button, Code } from '@mantine/core';
import { IconBolt } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { endpoint } from '../../api/client.ts';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { useProject } from '../../shell/session.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { openDialog } from '../../ui/Dialog.tsx';
import { Page, Panel } from '../../ui/Page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { deletion } from '../dependents/deletion.tsx';
import { PublishDialog, TypeDialog } from './dialogs.tsx';
import { CustomEventTypeDelete, CustomEventTypesQuery } from './operations.ts';

export default function CustomEventsPage(): ReactNode {
  const { slug: project, can, path } = useProject();
  const navigate = useNavigate();
  const result = useProjectQuery(CustomEventTypesQuery);
  const showEvent = (id: string): void => void navigate(path(`deliveries/${id}`));
  return (
    <Page
      title="Custom events"
      description="Event types of your own, which any application can publish. They follow your routes and templates, and never reach subscribers."
      actions={can('ADMIN') && <Button onClick={() => openDialog(<TypeDialog />)}>Declare type</Button>}
    >
      <Loaded result={result}>
        {({ customEventTypes }) => (
          <>
            <DataTable
              label="Custom event types"
              rows={customEventTypes.map((declared) => ({ ...declared, id: declared.type }))}
              columns={{
                Type: ({ type }) => <strong>{type}</strong>,
                Description: ({ description }) => description,
              }}
              menu={
                can('RESPONDER') && {
                  name: ({ type }) => type,
                  actions: ({ type, description }) => [
                    {
                      label: 'Publish one',
                      run: () => openDialog(<PublishDialog type={type} onPublished={showEvent} />),
                    },
                    can('ADMIN') && {
                      label: 'Edit',
                      edit: <TypeDialog declared={{ type, description }} />,
                    },
                    can('ADMIN') &&
                      deletion({
                        name: type,
                        of: { kind: 'CUSTOM_EVENT_TYPE', key: type },
                        consequence: 'Applications that publish it get an error.',
                        run: () => mutate(CustomEventTypeDelete, { project, type }),
                      }),
                  ],
                }
              }
              empty={
                <Empty icon={IconBolt} title="No custom event types yet">
                  Declare one, such as certificate_issued.
                </Empty>
              }
            />
            {customEventTypes[0] && (
              <Panel
                title="Publish from a script"
                description="Set BELFRY_API_KEY to a key with the responder role."
              >
                <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
                  {`belfry send ${customEventTypes[0].type} '{"title": "It happened"}' \\\n  --project ${project} --url ${endpoint}`}
                </Code>
              </Panel>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
