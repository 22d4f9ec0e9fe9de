import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import type { SubscriberRowFragment, SubscriberSource } from '../../generated/graphql.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Aside, Facts } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Time } from '../../ui/Time.tsx';
import { LayoutQuery } from '../components/layout.ts';
import { LastDelivery } from '../deliveries/LastDelivery.tsx';
import { Interests } from './Interests.tsx';
import { nameOf } from './kinds.ts';

const sources: Record<SubscriberSource, string> = {
  ADMIN: 'Added by an admin',
  IMPORT: 'Imported',
  SIGN_UP: 'Signed up',
};

export function DetailsDialog({ subscriber }: { subscriber: SubscriberRowFragment }): ReactNode {
  const { source, createdAt, confirmedAt, language, timeZone, latestDeliveries } = subscriber;
  const layout = useProjectQuery(LayoutQuery).data;
  return (
    <Dialog title={nameOf(subscriber)}>
      <Facts
        facts={{
          [sources[source]]: <Time at={createdAt} exact />,
          Confirmed: confirmedAt ? <Time at={confirmedAt} exact /> : 'No',
          'Hears of': <Interests subscriber={subscriber} layout={layout} />,
          Language: language ?? 'The project’s',
          'Time zone': timeZone ?? 'The project’s',
          'Latest deliveries': (
            <Stack gap="xs">
              {latestDeliveries.length === 0 && 'None yet'}
              {latestDeliveries.map((delivery) => (
                <div key={delivery.id}>
                  <LastDelivery delivery={delivery} />
                  <Aside>{delivery.cause}</Aside>
                </div>
              ))}
              <PageLink to={`why?subscriber=${subscriber.id}`}>What they got and missed, and why</PageLink>
            </Stack>
          ),
        }}
      />
    </Dialog>
  );
}
