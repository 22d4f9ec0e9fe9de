export const approvalLetters = {
  'approval.requested': `[Freigabe erbeten] {{ siteName }}: {{ maintenance.title }}, {{ maintenance.when }}

# {{ maintenance.title }}

{{ siteName }} bittet {{ group }} um die Freigabe dieser Wartung.
{%- if isAskedAgain %} Die Planung hat sich seit unserer letzten Anfrage geändert, daher gelten frühere Antworten nicht mehr.{% endif %}

{{ update.body }}

---

**{{ words.start }}:** {{ maintenance.startsAt }}
**{{ words.end }}:** {{ maintenance.endsAt }}
**{{ words.duration }}:** {{ maintenance.duration }}
{% if components.size > 0 -%}
**{{ words.affected }}:** {{ affected }}
{% endif %}

{% if maintenance.impact %}
### {{ words.expectedImpact }}

{{ maintenance.impact }}
{% endif %}

Sie können Ihre Antwort bis zum Beginn der Wartung ändern. Der Link antwortet in Ihrem Namen, bitte leiten Sie ihn daher nicht weiter.`,

  'approval.withdrawn': `[Keine Freigabe nötig] {{ siteName }}: {{ title }}

# {{ title }}

{% if isOff -%}
Diese Wartung findet nicht statt. {{ siteName }} benötigt die Freigabe von {{ group }} daher nicht mehr.
{%- else -%}
{{ siteName }} bittet {{ group }} nicht mehr um die Freigabe dieser Wartung. Sie ist weiterhin geplant.
{%- endif %}`,

  'approval.objected': `[Widerspruch] {{ siteName }}: {{ group }} widerspricht der Wartung {{ title }}

# {{ group }} widerspricht der Wartung {{ title }}

Die Wartung beginnt trotzdem am {{ startsAt }}, sofern Sie sie nicht verschieben oder absagen. Die Konsole zeigt den Widerspruch mit seinem Kommentar.`,
};
