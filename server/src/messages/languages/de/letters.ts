import type { Letters } from '../en/index.ts';
import { approvalLetters } from './approval-letters.ts';

export const letters: Letters = {
  ...approvalLetters,

  'proposal.made': `[Vorschlag] {{ siteName }}: {{ title }}

# {{ title }}

{{ proposer }} schlägt dies vor. Veröffentlicht wird erst, wenn ein Bearbeiter es in der Konsole freigibt.
{% if body %}
---

{{ body }}
{% endif %}`,

  'delivery.trouble': `{% if isTemplate %}Fehlerhafte Vorlage{% else %}Zustellproblem{% endif %} bei {{ siteName }}: {{ title }}

# {{ title }}

{% if isTemplate -%}
Diese Vorlage ist fehlgeschlagen, daher wurde die Nachricht mit dem Standardtext verschickt. Korrigieren Sie die Vorlage, oder setzen Sie sie zurück.
{%- elsif failsOver -%}
Der erste Anbieter nimmt keine E-Mails an, deshalb hat der zweite übernommen.
{%- else -%}
Nachrichten kommen nicht an. Möglicherweise muss jemand dieses Problem beheben.
{%- endif %}

**Ursache:** {{ cause }}`,

  'member.invitation': `Einladung in das Team von {{ siteName }}

# Einladung zu {{ siteName }}

{{ inviter | default: "Ein Administrator" }} lädt Sie in das Team ein, das den Status von {{ siteName }} betreut.

{% if role %}**Ihre Rolle:** {{ role }}{% endif %}

Der Link gilt 7 Tage. Falls Sie keine Einladung erwartet haben, ignorieren Sie diese E-Mail.`,

  'member.password_reset': `Ihr Belfry-Passwort zurücksetzen

# Passwort zurücksetzen

Für Ihr Belfry-Konto wurde ein neues Passwort angefordert.

Der Link gilt einmal und für 1 Stunde. Falls Sie das nicht waren, ignorieren Sie diese E-Mail. Ihr Passwort bleibt dann, wie es ist.`,

  'viewer.sign_in': `Bei der Statusseite von {{ siteName }} anmelden

# Anmelden

Mit diesem Link melden Sie sich bei der Statusseite von {{ siteName }} an.

Er gilt einmal und für 1 Stunde. Geben Sie ihn nicht weiter. Falls Sie ihn nicht angefordert haben, ignorieren Sie diese E-Mail.`,

  'viewer.sign_in_again': `Melden Sie sich erneut bei der Statusseite von {{ siteName }} an

# Erneut anmelden

{% if endsAt -%}
Sie nutzen die Statusseite von {{ siteName }} über Single Sign-on. Melden Sie sich bis {{ endsAt }} erneut an. Sonst enden Ihre Feed-Tokens und die Nachrichten, die von dieser Anmeldung abhängen.
{%- else -%}
Ihr Single Sign-on für die Statusseite von {{ siteName }} ist abgelaufen. Ihre Feed-Tokens und die Nachrichten, die davon abhängen, ruhen. Falls Sie weiterhin Zugang haben sollten, melden Sie sich erneut an.
{%- endif %}`,

  'subscription.confirmation': `Bestätigen Sie Ihr Abonnement bei {{ siteName }}

# Abonnement bestätigen

{% if subscribed -%}
Sie erhalten bereits Statusmeldungen von {{ siteName }}, und jemand möchte die Auswahl ändern. Der Link zeigt, was hinzukäme, und führt zu Ihren Einstellungen.
{%- elsif chat -%}
Jemand möchte Statusmeldungen von {{ siteName }} in einen Kanal bei {{ chat }} senden lassen und hat diese Adresse als Kontakt angegeben. Mit Ihrer Bestätigung schalten Sie das ein.
{%- elsif webhook -%}
Jemand möchte Statusmeldungen von {{ siteName }} an einen Webhook senden lassen und hat diese Adresse als Kontakt angegeben. Mit Ihrer Bestätigung schalten Sie ihn ein und erhalten seinen Signaturschlüssel.
{%- else -%}
Bitte bestätigen Sie, dass Sie Statusmeldungen von {{ siteName }} an diese Adresse erhalten möchten.
{%- endif %}

Der Link gilt 7 Tage. Falls Sie das nicht angefordert haben, ignorieren Sie diese E-Mail. Dann wird nichts {% if subscribed %}geändert{% else %}gesendet{% endif %}.`,

  'subscription.data_request': `Ihre Daten bei {{ siteName }}

# Ihre Daten

Mit diesem Link können Sie alles ansehen und herunterladen, was {{ siteName }} zu Ihrem Abonnement speichert.

Der Link gilt 7 Tage. Falls Sie ihn nicht angefordert haben, ignorieren Sie diese E-Mail.`,

  'subscription.unsubscribe': `Von {{ siteName }} abmelden

# Abmelden

Mit diesem Link beenden Sie Ihr Abonnement der Statusmeldungen von {{ siteName }}. Dabei werden auch Ihre Daten gelöscht.

Der Link gilt 7 Tage. Falls Sie ihn nicht angefordert haben, ignorieren Sie diese E-Mail. Ihr Abonnement bleibt dann bestehen.`,

  'subscription.webhook_failing': `Ihr Webhook {% if chat %}bei {{ chat }} {% endif %}für {{ siteName }} schlägt fehl

# Ihr Webhook schlägt fehl

{% if isGone -%}
Laut {{ chat }} gibt es Ihren Webhook nicht mehr. Ihr Kanal erhält deshalb keine Statusmeldungen von {{ siteName }}. Legen Sie einen neuen Webhook an und speichern Sie seine URL, um sie wieder zu erhalten.
{%- else -%}
Statusmeldungen von {{ siteName }} erreichen Ihren {% if chat %}Kanal bei {{ chat }}{% else %}Webhook{% endif %} seit Tagen nicht.

**Letzter Erfolg:** {{ lastSuccessAt | default: "nie" }}
**Fehlschläge:** {{ failureCount }}

Bitte reparieren Sie den Empfänger oder ändern Sie seine URL. Andernfalls wird das Abonnement am {{ disabledAt }} deaktiviert.
{%- endif %}`,
};
