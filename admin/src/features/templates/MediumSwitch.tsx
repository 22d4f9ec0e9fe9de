import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import type { MessageMedium } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { ActionSwitch } from '../../ui/action.tsx';
import { mediumLabels } from '../../ui/vocabulary.ts';
import { MessageSwitchUpdate, type MessageType } from './operations.ts';

export function MediumSwitch({ of, medium }: { of: MessageType; medium: MessageMedium }): ReactNode {
  const { slug } = useProject();
  return (
    <ActionSwitch
      label={`${mediumLabels[medium]} for ${of.type}`}
      on={of.media.some((each) => each.medium === medium && each.on)}
      run={(on) => mutate(MessageSwitchUpdate, { project: slug, eventType: of.type, medium, on })}
    />
  );
}
