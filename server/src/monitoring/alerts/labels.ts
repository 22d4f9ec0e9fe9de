import type { AlertSource, Component, Severity } from '../../generated/prisma/client.ts';
import { tidy } from '../alarms/machine-text.ts';
import type { SentAlert } from './formats.ts';

export type Placement = { severity: Severity; componentId: string | null; environment: string | null };

const severityWords: Record<Severity, string> = {
  CRITICAL: 'critical crit page fatal emergency disaster p0 p1 sev0 sev1',
  MAJOR: 'major high error p2 sev2',
  MINOR: 'minor warning warn medium ticket p3 sev3',
  INFO: 'info informational low none p4 p5 sev4 sev5',
};

const severities = new Map(
  Object.entries(severityWords).flatMap(([severity, words]) =>
    words.split(' ').map((word) => [word, severity as Severity] as const),
  ),
);

/** Maps a source's labels. Of those that it lists, the first whose value means something counts. */
export function placer(source: AlertSource, components: Component[]): (alert: SentAlert) => Placement {
  const inUse = components.filter(({ archivedAt }) => !archivedAt);
  // An alert about a customer's component must not be taken for everyone's once that is archived.
  const stillSecret = components.filter(({ archivedAt, onlyFor }) => archivedAt && onlyFor.length > 0);
  const componentIds = new Map([stillSecret, inUse].flatMap(spellingsOf));

  return ({ labels, subject = '' }) => {
    const folded = new Map([...labels].map(([name, value]) => [name.toLowerCase(), value]));
    const valuesOf = (names: string[]): string[] =>
      names.map((name) => tidy(folded.get(name.toLowerCase()) ?? '', 100));
    const severity = valuesOf(source.severityLabels)
      .map((value) => severities.get(value.toLowerCase().replace(/[-_ ]/g, '')))
      .find(Boolean);
    const componentId = [...valuesOf(source.componentLabels), subject]
      .map((value) => componentIds.get(value) ?? componentIds.get(value.toLowerCase()))
      .find(Boolean);
    return {
      severity: severity ?? source.defaultSeverity,
      componentId: componentId ?? null,
      environment: valuesOf(source.environmentLabels).find(Boolean) ?? null,
    };
  };
}

/** Later entries win, so an exact key comes before a name or a key in another case. */
function spellingsOf(components: Component[]): (readonly [string, string])[] {
  return [
    ...components.map(({ name, id }) => [name.toLowerCase(), id] as const),
    ...components.map(({ key, id }) => [key.toLowerCase(), id] as const),
    ...components.map(({ key, id }) => [key, id] as const),
  ];
}
