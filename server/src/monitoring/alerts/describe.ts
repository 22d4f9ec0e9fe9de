import { compareSeverity, type Finding } from '../alarms/finding.ts';
import { escapeMarkdown, tidy } from '../alarms/machine-text.ts';
import type { SentAlert } from './formats.ts';
import type { KnownAlert } from './group-state.ts';

const ALERTS_LISTED = 10;
const NAMES_IN_TITLE = 3;

/** The summary that the alerts share, or else their names. One alert's summary would hide the others. */
export function titleOf(commonSummary: string, alerts: SentAlert[]): string {
  const { summary } = alerts[0]!;
  if (commonSummary) return commonSummary;
  if (summary && alerts.every((alert) => alert.summary === summary)) return summary;

  const names = [...new Set(alerts.map(({ name }) => name))];
  const more = names.length - NAMES_IN_TITLE;
  const listed = more > 0 ? [...names.slice(0, NAMES_IN_TITLE), `${more} more`] : names;
  return new Intl.ListFormat('en-GB').format(listed);
}

/** `firing` is all that fires in the group, and `sent` those of them that the message describes, worst first. */
export function findingOf(title: string, firing: KnownAlert[], sent: SentAlert[]): Finding {
  const worstFirst = firing.toSorted((one, other) => compareSeverity(one.severity, other.severity));
  const { url, runbookUrl } = sent[0]!;
  const listed = sent.slice(0, ALERTS_LISTED);
  const paragraphs = [
    firing.length === 1 ? '1 alert is firing.' : `${firing.length.toLocaleString('en')} alerts are firing.`,
    listed.map(itemOf).join('\n'),
    firing.length > listed.length && `And ${(firing.length - listed.length).toLocaleString('en')} more.`,
    url && `[See it at its source](<${url}>)`,
  ];
  return {
    title,
    isMixed: new Set(sent.map(({ name, summary }) => summary || name)).size > 1,
    details: paragraphs.filter(Boolean).join('\n\n'),
    severity: worstFirst[0]!.severity,
    // Of a component's entries, the last one counts.
    components: Object.fromEntries(
      worstFirst
        .toReversed()
        .flatMap(({ componentId, severity }) => (componentId ? [[componentId, severity]] : [])),
    ),
    beyondComponents: firing.some(({ componentId }) => !componentId),
    environment: worstFirst.find(({ environment }) => environment)?.environment ?? null,
    recommendedAction: runbookUrl && `[Follow the runbook](<${runbookUrl}>)`,
  };
}

/** Short enough that ten, escaped, fit an incident's summary. */
function itemOf({ name, summary, description, labels }: SentAlert): string {
  const pairs = [...labels].filter(([label]) => label !== 'alertname').map((pair) => pair.join('='));
  const text = escapeMarkdown(tidy(description || summary || name, 200));
  return pairs.length > 0 ? `- ${text} (${escapeMarkdown(tidy(pairs.join(', '), 150))})` : `- ${text}`;
}
