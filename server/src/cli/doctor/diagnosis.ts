export interface Diagnosis {
  /** A `note` needs no action on a trial installation, and does not fail the command. */
  verdict: 'ok' | 'note' | 'FAIL';
  subject: string;
  /** What was found and, if it is wrong, what to do. */
  text: string;
}

export function diagnosesOf(subject: string): Record<'ok' | 'note' | 'fail', (text: string) => Diagnosis> {
  return {
    ok: (text) => ({ verdict: 'ok', subject, text }),
    note: (text) => ({ verdict: 'note', subject, text }),
    fail: (text) => ({ verdict: 'FAIL', subject, text }),
  };
}
