import type { SubscriberPageWords } from '../en/subscriber-pages.ts';

const inMinutes = (count: number): string => (count === 1 ? 'eine Minute' : `${count} Minuten`);

export const subscriberPages: SubscriberPageWords = {
  forms: {
    subscribe: {
      link: 'Per E-Mail abonnieren',
      title: 'Statusmeldungen abonnieren',
      lead: 'Wir senden Ihnen einen Link zum Bestätigen.',
      button: 'Abonnieren',
      sent: 'Falls diese Adresse nicht schon genau so angemeldet ist, haben wir ihr einen Link zum Bestätigen gesendet. Er gilt 7 Tage.',
    },
    webhook: {
      link: 'Per Webhook abonnieren',
      title: 'Per Webhook abonnieren',
      lead: 'Jede Meldung geht als signiertes JSON an Ihre URL. An Ihre Adresse schreiben wir zur Bestätigung und wenn die URL dauerhaft ausfällt.',
      button: 'Abonnieren',
      sent: 'Falls dieser Webhook nicht schon genau so angemeldet ist, haben wir Ihnen einen Link zum Bestätigen gesendet. Er gilt 7 Tage.',
    },
    unsubscribe: {
      link: 'Abmelden',
      title: 'Abmelden',
      lead: 'Wir senden Ihnen einen Link, mit dem Sie Ihr Abonnement beenden.',
      button: 'Link senden',
      sent: 'Falls diese Adresse angemeldet ist, haben wir ihr einen Link gesendet. Er gilt 7 Tage.',
    },
    myData: {
      link: 'Meine Daten',
      title: 'Meine Daten',
      lead: 'Wir senden Ihnen einen Link, der alles zeigt, was wir über Sie speichern.',
      button: 'Link senden',
      sent: 'Falls diese Adresse angemeldet ist, haben wir ihr einen Link gesendet. Er gilt 7 Tage.',
    },
  },
  checkMail: 'Sehen Sie in Ihr Postfach',
  addressWait: (minutes) =>
    `Falls Sie gerade schon einen Link angefordert und nicht benutzt haben, müssen Sie ${inMinutes(minutes)} warten, bis wir wieder einen senden können.`,
  newestChoices: 'Der Link, den Sie haben, bestätigt Ihre neueste Auswahl.',
  networkWait: (minutes) =>
    `Nach vielen Anfragen aus einem Netz senden wir ${inMinutes(minutes)} lang keinen Link.`,
  off: {
    subscribe: 'E-Mail-Abonnements sind abgeschaltet.',
    webhook: 'Webhook-Abonnements sind abgeschaltet.',
  },
  followOnly: 'Dieser Störung folgen',
  optionalName: 'Name (freiwillig)',
  componentsHint: 'Ohne Auswahl hören Sie von allen.',
  problems: {
    email: 'Geben Sie eine gültige E-Mail-Adresse ein.',
    url: 'Geben Sie eine öffentliche URL ein, die mit https:// beginnt.',
    name: 'Der Name darf höchstens 200 Zeichen haben.',
    components: 'Wählen Sie mindestens eine dieser Komponenten.',
    incident: 'Diese Störung ist vorbei oder lässt sich noch nicht verfolgen.',
    urlTaken: 'Diese URL haben Sie bereits angemeldet.',
    other: 'Eine Angabe in diesem Formular ist ungültig. Bitte prüfen Sie es.',
  },

  expiredLink: 'Dieser Link ist abgelaufen. Links gelten 7 Tage; Sie können einen neuen anfordern.',
  invalidLink: 'Dieser Link ist ungültig',
  copyWholeLink: 'Kopieren Sie den ganzen Link aus der Nachricht.',
  ended: 'Dieser Link gehört zu keinem Abonnement mehr',
  useNewestLink: 'Das Abonnement ist beendet, oder seine URL und seine Links haben sich geändert.',

  confirmTitle: 'Bestätigen Sie Ihr Abonnement',
  confirm: 'Abonnement bestätigen',
  choicesChanged:
    'Seit Sie diese Seite geöffnet haben, wurde eine andere Auswahl angefordert. Prüfen und bestätigen Sie sie.',
  addsToRunning: 'Sie sind bereits angemeldet. Mit der neuen Auswahl sähe Ihr Abonnement so aus:',
  subscribed: 'Sie sind angemeldet',
  alreadySubscribed: 'Sie sind bereits angemeldet',
  nothingToDo: 'Sie müssen nichts weiter tun.',
  willHear: 'Sie können jederzeit ändern, wovon Sie hören, oder sich abmelden.',
  secret: 'Signaturschlüssel',
  showSecret: 'Signaturschlüssel anzeigen',
  copySecret:
    'Kopieren Sie ihn jetzt: Später können Sie nur einen neuen erzeugen. Anfragen sind nach Standard Webhooks signiert.',
  keepPreferences: 'Merken Sie sich Ihre Einstellungsseite: Dort ändern Sie die URL oder melden sich ab.',

  unsubscribeFrom: (site) => `Von ${site} abmelden?`,
  willHearNoMore: (address) => `${address} erhält dann keine Statusmeldungen mehr.`,
  unsubscribe: 'Abmelden',
  severalSubscriptions: 'Zu Ihrer Adresse gehören mehrere Abonnements. Welches möchten Sie beenden?',
  unsubscribeOne: (address) => `${address} abmelden`,
  oneEnded: 'Dieses Abonnement ist beendet',
  othersRun: 'Ihre anderen Abonnements ansehen, die weiter bestehen.',
  unsubscribed: 'Sie sind abgemeldet',
  erased: 'Sie erhalten keine Meldungen mehr, und Ihre Adresse ist gelöscht.',

  away: {
    title: 'Das ist gerade nicht möglich',
    tryAgain: 'Wir haben eine technische Störung. Bitte versuchen Sie es in einigen Minuten noch einmal.',
    optOutsWork: 'Der Link zum Abmelden in jeder unserer Nachrichten funktioniert weiterhin.',
    ask: 'Möchten Sie diese Nachrichten nicht mehr erhalten?',
    optOutKept: 'Wir haben Ihre Abmeldung notiert. Sie gilt, bevor wir wieder etwas senden.',
  },

  lists: {
    title: (site) => `Sie stehen auf einem Verteiler von ${site}`,
    scope: (site) =>
      `Das betrifft alle Verteiler, auf die das Team von ${site} diese Adresse gesetzt hat. Ein eigenes Abonnement oder Konto bleibt bestehen.`,
    rejoin: 'Diese E-Mails wieder erhalten',
  },

  showData: 'Meine Daten anzeigen',
  dataLead: 'Sehen Sie alles, was wir über Sie speichern.',
  download: 'Als JSON herunterladen',
  email: 'E-Mail-Adresse',
  url: 'URL',
  contact: 'Kontaktadresse',
  name: 'Name',
  source: 'Herkunft',
  sources: { ADMIN: 'Vom Team hinzugefügt', IMPORT: 'Vom Team importiert', SIGN_UP: 'Selbst angemeldet' },
  created: 'Angelegt',
  confirmed: 'Bestätigt',
  stopped: 'Versand gestoppt',
  tracking: {
    firstMailed: 'Erste E-Mail mit Tracking',
    lastMailed: 'Letzte E-Mail mit Tracking',
    lastActive: 'Zuletzt geöffnet oder geklickt',
    opened: 'E-Mails geöffnet',
    clicked: 'Links angeklickt',
  },
  none: 'Keine Angabe',
  yes: 'Ja',
  no: 'Nein',

  preferences: 'Einstellungen',
  save: 'Einstellungen speichern',
  saved: 'Ihre Änderungen sind gespeichert.',
  suppressed:
    'Der Versand an Sie ist gestoppt, weil eine Nachricht unzustellbar war oder abgelehnt wurde. Abonnieren Sie erneut, um ihn fortzusetzen.',
  components: 'Komponenten',
  scopes: {
    all: 'Alle Komponenten',
    chosen: 'Nur die folgenden Komponenten',
    incidents: 'Nur Störungen, denen ich folge',
  },
  wholeGroup: (name) => `${name}: die ganze Gruppe, auch spätere Ergänzungen`,
  followedIncidents: 'Verfolgte Störungen',
  minSeverity: 'Mindestschweregrad',
  messages: 'Meldungen',
  topics: {
    OPENED: 'Neue Störungen',
    UPDATES: 'Neuigkeiten zu Störungen',
    RESOLVED: 'Behobene Störungen',
    MAINTENANCE: 'Wartungen',
    COMPONENTS: 'Statusänderungen von Komponenten',
    REPORTS: 'Berichte',
  },
  delivery: 'Zustellung',
  atOnce: 'Jede Meldung sofort',
  digestAt: (hour) => `Täglich gesammelt um ${hour} Uhr`,
  criticalAtOnce: 'Kritische Störungen immer sofort',
  language: 'Sprache',
  timeZone: 'Zeitzone',
  asStatusPage: 'Wie auf der Statusseite',

  webhook: 'Webhook',
  failing: 'Diese URL fällt seit Tagen aus. Wenn das so bleibt, wird der Webhook abgeschaltet.',
  disabled:
    'Dieser Webhook ist abgeschaltet. Speichern Sie seine URL, geändert oder nicht, um ihn wieder einzuschalten.',
  changeUrl: 'URL speichern',
  linksChange:
    'Mit einer neuen URL erhält diese Seite eine neue Adresse, und ältere Links gelten nicht mehr.',
  newSecret: 'Neuen Signaturschlüssel erzeugen',
  oldSecretStays: 'Der alte Schlüssel signiert noch 24 Stunden mit.',
};
