import 'reflect-metadata';
import { buildSchemaSync, type PubSub } from 'type-graphql';
import { resolvers as access } from './access/index.ts';
import { resolvers as alerts } from './alerts/index.ts';
import { resolvers as audience } from './audience/index.ts';
import { resolvers as customEvents } from './custom-events/index.ts';
import { resolvers as delivery } from './delivery/index.ts';
import { resolvers as inbox } from './inbox/index.ts';
import { resolvers as insight } from './insight/index.ts';
import { resolvers as lists } from './lists/index.ts';
import { resolvers as maintenance } from './maintenance/index.ts';
import { resolvers as monitors } from './monitors/index.ts';
import { resolvers as page } from './page/index.ts';
import { resolvers as projects } from './projects/index.ts';
import { resolvers as push } from './push/index.ts';
import { resolvers as reports } from './reports/index.ts';
import { resolvers as routing } from './routing/index.ts';
import { resolvers as signUp } from './sign-up/index.ts';
import { resolvers as statistics } from './statistics/index.ts';
import { resolvers as status } from './status/index.ts';
import { supervise } from './supervise.ts';
import { resolvers as templates } from './templates/index.ts';

/** What `/graphql` serves. A feature is a folder and an entry here. */
export const schema = supervise(
  buildSchemaSync({
    resolvers: [
      ...projects,
      ...access,
      ...status,
      ...audience,
      ...delivery,
      ...insight,
      ...statistics,
      ...inbox,
      ...monitors,
      ...customEvents,
      ...alerts,
      ...reports,
      ...maintenance,
      ...templates,
      ...push,
      ...page,
      ...lists,
      ...routing,
      ...signUp,
    ],
    // Demanded but never called: every subscription has its own `subscribe`, which listens to PostgreSQL.
    pubSub: {} as PubSub,
  }),
);
