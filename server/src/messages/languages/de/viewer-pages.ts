import type { viewers as english } from '../en/viewer-pages.ts';

export const viewers: typeof english = {
  signIn: 'Anmelden',
  privateLead: 'Diese Statusseite ist privat. Melden Sie sich an, um sie zu sehen.',
  publicLead: 'Kunden können sich anmelden, um den Status ihrer eigenen Dienste zu sehen.',
  signOn: 'Mit Single Sign-on anmelden',
  mailLink: 'Link per E-Mail senden',
  linkSent:
    'Falls diese Adresse Zugang hat, ist ein Link unterwegs. Er gilt einmal und für 1 Stunde. Sie können 5 Links pro Stunde anfordern.',
  tooOften: 'Aus Ihrem Netz wurden zu viele Links angefordert. Versuchen Sie es in einer Stunde erneut.',
  signInAs: (address) => `Als ${address} anmelden`,
  linkUsed: 'Dieser Link ist abgelaufen oder wurde schon benutzt. Fordern Sie einen neuen an.',
  signOnFailed:
    'Single Sign-on hat nicht funktioniert. Versuchen Sie es erneut, oder fordern Sie einen Link per E-Mail an.',
  unverified: 'Ihr Anmeldedienst hat Ihre E-Mail-Adresse nicht bestätigt.',
  noAccess: 'Ihre Adresse hat keinen Zugang zu dieser Seite.',
  noMessages:
    'Sie haben keinen Zugang mehr zu dieser Statusseite und erhalten deshalb keine ihrer Meldungen.',

  account: 'Ihr Zugang',
  signedInAs: (address) => `Sie sind als ${address} angemeldet.`,
  signOut: 'Sitzung beenden',
  signedOut: 'Ihre Sitzung ist beendet',
  tokensStay: 'Ihre Feed-Tokens und Abonnements gelten weiter.',

  tokens: 'Feed-Tokens',
  tokensLead:
    'Ein Feedreader, ein Kalender oder ein Skript kann sich nicht anmelden. Mit einem Token liest es, was Sie hier sehen.',
  token: 'Token',
  tokenName: 'Wofür das Token ist',
  createToken: 'Token erstellen',
  nameToken: 'Geben Sie in höchstens 200 Zeichen an, wofür das Token ist.',
  tooManyTokens: (most) => `Sie können ${most} Tokens haben. Widerrufen Sie zuerst eines.`,
  copyToken:
    'Kopieren Sie jetzt, was Sie brauchen: Es wird nicht noch einmal angezeigt. Wer es hat, kann Ihre Ansicht dieser Seite lesen.',
  lastUsed: (time) => `Zuletzt benutzt: ${time}`,
  neverUsed: 'Noch nie benutzt',
  revoke: (name) => `„${name}“ widerrufen`,

  stored: 'Was über Sie gespeichert ist',
  lastSignIn: 'Letzte Anmeldung',
  claims: 'Von Ihrem Anmeldedienst',
  eraseLead:
    'Das Löschen beendet alle Ihre Sitzungen und widerruft Ihre Tokens. Ein Abonnement beenden Sie gesondert.',
  erase: 'Meine Anmeldedaten löschen',
  erased: 'Ihre Anmeldedaten sind gelöscht, und Ihre Tokens gelten nicht mehr.',
};
