import type { ReactNode } from 'react';
import { Notice } from '../../ui/Notice.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import type { MessageType } from './operations.ts';

/** Members' mail on an incident has a template of its own, which an editor would not expect. */
export function MembersNote({ of: { type, membersGet } }: { of: MessageType }): ReactNode {
  if (!membersGet) return null;
  if (membersGet === type)
    return <Notice tone="note">Members get this mail too, unless it waits for their digest.</Notice>;
  return (
    <Notice tone="note" action={<PageLink to={`templates/${membersGet}`}>Edit {membersGet}</PageLink>}>
      Members do not get this mail. Theirs is worded by {membersGet}.
    </Notice>
  );
}
