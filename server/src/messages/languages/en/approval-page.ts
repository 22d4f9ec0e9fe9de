/** The page on which a customer's contact approves maintenance, or objects. */
export const approvalPage = {
  asks: (site: string, group: string): string => `${site} asks ${group} to approve this maintenance.`,
  comment: 'Comment (optional)',
  approve: 'Approve',
  object: 'Object',
  answered: { APPROVED: 'You have approved.', OBJECTED: 'You have objected.' },
  mayChange: 'You can change your answer until the maintenance starts.',
  outdated: 'The plan has changed, so your earlier answer no longer counts. Please answer again.',
  notSaved: 'Your answer was not saved.',
  refusals: {
    CHANGED: 'The plan changed while this page was open. Please check it, and answer again.',
    TOO_OFTEN: 'You have changed it too often. Please contact us directly.',
    NO_VERDICT: 'Please choose to approve or to object.',
    TOO_LONG: 'The comment can have at most 2,000 characters.',
  },
  started: 'This maintenance has started, so answers can no longer be changed.',
  closed: 'No answer is needed',
  reasons: {
    OFF: 'This maintenance will not take place.',
    WITHDRAWN: 'Your approval is no longer asked for.',
  },
};
