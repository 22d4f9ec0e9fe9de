import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject, useSession } from '../../shell/session.ts';
import { Notice } from '../../ui/Notice.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { ForgetMachine } from './ForgetMachine.tsx';

const WarningsQuery = graphql(`
  query Warnings($slug: String!) {
    project(slug: $slug) {
      warnings {
        code
        message
        machine
      }
    }
  }
`);

/** The page on which an admin can act on a warning. */
const remedies: Record<string, { to: string; label: string }> = {
  MAIL_CAPTURED: { to: 'mailbox', label: 'Open the Mailbox' },
  TEMPLATE_FAILING: { to: 'templates', label: 'Mend the template' },
  MAIL_OFF: { to: 'mail', label: 'Set up mail' },
  MAIL_PAUSED: { to: 'mail', label: 'Check the provider' },
  SMS_PAUSED: { to: 'sms', label: 'Check the account' },
  CRITICAL_UNROUTED: { to: 'routes', label: 'Check the routes' },
  MODEL_FAILING: { to: 'settings', label: 'Try the model' },
  MIRROR_FAILING: { to: 'settings', label: 'Check the mirror' },
  MEMBER_UNREACHABLE: { to: 'destinations', label: 'Check the destination' },
  DESTINATION_FAILING: { to: 'destinations', label: 'Check the destination' },
};

export default function Warnings(): ReactNode {
  const { can, path } = useProject();
  const { me } = useSession();
  const { pathname } = useLocation();
  const { data } = useProjectQuery(WarningsQuery, {}, { poll: true });
  return data?.warnings.map(({ code, message, machine }, index) => {
    const remedy = can('ADMIN') && remedies[code];
    return (
      <Notice
        key={index}
        tone={code === 'MAIL_CAPTURED' ? 'note' : 'caution'}
        action={
          machine && me.owner ? (
            <ForgetMachine machine={machine} />
          ) : (
            remedy && path(remedy.to) !== pathname && <PageLink to={remedy.to}>{remedy.label}</PageLink>
          )
        }
      >
        {message}
      </Notice>
    );
  });
}
