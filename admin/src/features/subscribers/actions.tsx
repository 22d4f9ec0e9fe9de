import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { SubscriberRowFragment } from '../../generated/graphql.ts';
import { report } from '../../ui/action.tsx';
import type { RowAction } from '../../ui/DataTable.tsx';
import { destructive, openDialog } from '../../ui/Dialog.tsx';
import { EditDialog } from './dialogs.tsx';

const Reactivate = graphql(`
  mutation SubscriberReactivate($input: SubscriberIdInput!) {
    subscriberReactivate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const Unsubscribe = graphql(`
  mutation SubscriberUnsubscribe($input: SubscriberIdInput!) {
    subscriberUnsubscribe(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const Remove = graphql(`
  mutation SubscriberRemove($input: SubscriberIdInput!) {
    subscriberRemove(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function subscriberActions(subscriber: SubscriberRowFragment): (RowAction | false)[] {
  const { id, email, state } = subscriber;
  const input = { subscriber: id };
  if (state === 'UNSUBSCRIBED') return [];
  return [
    { label: 'Edit', run: () => openDialog(<EditDialog subscriber={subscriber} />) },
    state === 'SUPPRESSED' && {
      label: 'Try this address again',
      run: () => void report(mutate(Reactivate, input)),
    },
    destructive('Unsubscribe', {
      title: `Unsubscribe ${email}?`,
      consequence: 'They are erased and their opt-out is kept, so only they can sign up again.',
      run: () => mutate(Unsubscribe, input),
    }),
    destructive('Remove', {
      title: `Remove ${email}?`,
      consequence: 'They are erased, in the delivery history too. You can add them again.',
      run: () => mutate(Remove, input),
    }),
  ];
}
