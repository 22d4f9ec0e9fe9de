import { Switch } from '@mantine/core';
import { type ReactNode, useOptimistic, useTransition } from 'react';
import { mutate } from '../../api/mutate.ts';
import type { MessageMedium } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { report } from '../../ui/action.tsx';
import { mediumLabels, MessageSwitchUpdate, type MessageType } from './operations.ts';

export function MediumSwitch({ of, medium }: { of: MessageType; medium: MessageMedium }): ReactNode {
  const { slug } = useProject();
  const [on, showOn] = useOptimistic(of.media.some((each) => each.medium === medium && each.on));
  const [, start] = useTransition();
  const flip = (on: boolean): void =>
    start(async () => {
      showOn(on);
      await report(mutate(MessageSwitchUpdate, { project: slug, eventType: of.type, medium, on }));
    });
  return (
    <Switch
      aria-label={`${mediumLabels[medium]} for ${of.type}`}
      checked={on}
      onChange={(event) => flip(event.currentTarget.checked)}
    />
  );
}
