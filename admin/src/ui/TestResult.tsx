import type { ReactNode } from 'react';
import type { TestOutcomeFragment } from '../generated/graphql.ts';
import { Notice } from './Notice.tsx';

/** What came of "Send test", in the provider's own words. */
export function TestResult({ result: { ok, captured, detail } }: { result: TestOutcomeFragment }): ReactNode {
  if (captured)
    return (
      <Notice tone="note" title="Captured, not sent.">
        It is in the Mailbox.
      </Notice>
    );
  return (
    <Notice tone={ok ? 'good' : 'bad'} title={ok ? 'The test was accepted.' : 'The test failed.'}>
      {detail}
    </Notice>
  );
}
