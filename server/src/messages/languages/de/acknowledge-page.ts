import type { AcknowledgePageWords } from '../en/acknowledge-page.ts';

export const acknowledgePage: AcknowledgePageWords = {
  asks: 'Diese Störung übernehmen?',
  means: (name) => `Das Team erfährt, dass ${name} sich darum kümmert. Abonnenten erfahren davon nichts.`,
  yours: 'Sie haben die Störung übernommen',
  taken: (name) => `${name} hat die Störung übernommen`,
  resolved: 'Diese Störung ist behoben',
  retracted: 'Diese Störung wurde zurückgezogen',
  nothingToDo: 'Es gibt nichts zu übernehmen.',
};
