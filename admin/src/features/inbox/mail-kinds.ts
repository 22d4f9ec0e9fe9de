export const kinds = {
  assigned: 'Assigned to me',
  mentioned: 'Mentions of me',
  comment: 'Comments on incidents I watch',
  watched: 'Changes to incidents I watch',
  status: 'Other project status events',
  reminder: 'Reminders to post an update',
  trouble: 'Delivery trouble (for admins)',
  proposal: 'Proposals to approve (for responders)',
};
