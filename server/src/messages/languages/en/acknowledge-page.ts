export const acknowledgePage = {
  asks: 'Acknowledge this incident?',
  means: (name: string): string => `The team is told that ${name} is on it. Subscribers are told nothing.`,
  yours: 'You have acknowledged it',
  taken: (name: string): string => `${name} has acknowledged it`,
  resolved: 'This incident is resolved',
  retracted: 'This incident was retracted',
  nothingToDo: 'There is nothing to acknowledge.',
};

export type AcknowledgePageWords = typeof acknowledgePage;
