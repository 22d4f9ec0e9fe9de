import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loaded, NotFound } from '../../ui/states.tsx';
import { formatWindow } from './local-time.ts';
import { ScheduleForm } from './SchedulePage.tsx';
import { allNotices } from './terms.ts';

const OriginalQuery = graphql(`
  query MaintenanceToDuplicate($slug: String!, $id: ID!) {
    project(slug: $slug) {
      ...MaintenanceChoices
      maintenance(id: $id) {
        ...MaintenanceDetails
        updates {
          body
        }
      }
    }
  }
`);

export default function DuplicatePage(): ReactNode {
  return (
    <Loaded result={useProjectQuery(OriginalQuery, { id: useParams().id! })}>
      {({ maintenance, ...project }) => {
        if (!maintenance) return <NotFound />;
        const { id, title, impact, timeZone, autoComplete, notices, updates, components } = maintenance;
        const inUse = new Set(project.components.map(({ key }) => key));
        const archived = components.filter(({ key }) => !inUse.has(key)).map(({ name }) => name);
        return (
          <Page
            title="Duplicate maintenance"
            parent={{ path: `maintenance/${id}`, label: title }}
            description={`Give the copy its times. The original's are ${formatWindow(maintenance)}.`}
          >
            {archived.length > 0 && (
              <Notice tone="caution" title={`Archived, and so left out: ${archived.join(', ')}.`}>
                Check the components. Without any, the copy concerns the whole project.
              </Notice>
            )}
            <ScheduleForm
              project={project}
              copied={{
                title,
                body: updates.findLast(({ body }) => body)?.body ?? '',
                impact: impact ?? '',
                timeZone,
                components: components.map(({ key }) => key).filter((key) => inUse.has(key)),
                onlyFor: maintenance.onlyFor,
                autoComplete,
                notices: notices.length > 0 ? notices : allNotices,
              }}
            />
          </Page>
        );
      }}
    </Loaded>
  );
}
