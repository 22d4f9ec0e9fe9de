import type { Language } from '../en/index.ts';

export const approvalPage: Language['approvalPage'] = {
  asks: (site, group) => `${site} bittet ${group} um die Freigabe dieser Wartung.`,
  comment: 'Kommentar (optional)',
  approve: 'Freigeben',
  object: 'Widersprechen',
  answered: { APPROVED: 'Sie haben die Wartung freigegeben.', OBJECTED: 'Sie haben widersprochen.' },
  mayChange: 'Sie können Ihre Antwort bis zum Beginn der Wartung ändern.',
  outdated:
    'Die Planung hat sich geändert, daher gilt Ihre frühere Antwort nicht mehr. Bitte antworten Sie erneut.',
  notSaved: 'Ihre Antwort wurde nicht gespeichert.',
  refusals: {
    CHANGED:
      'Die Planung hat sich geändert, während diese Seite offen war. Bitte prüfen Sie sie und antworten Sie erneut.',
    TOO_OFTEN: 'Sie haben sie zu oft geändert. Bitte wenden Sie sich direkt an uns.',
    NO_VERDICT: 'Bitte geben Sie die Wartung frei oder widersprechen Sie.',
    TOO_LONG: 'Der Kommentar darf höchstens 2.000 Zeichen haben.',
  },
  started: 'Diese Wartung hat begonnen. Antworten lassen sich daher nicht mehr ändern.',
  closed: 'Keine Antwort nötig',
  reasons: {
    OFF: 'Diese Wartung findet nicht statt.',
    WITHDRAWN: 'Ihre Freigabe wird nicht mehr erbeten.',
  },
};
