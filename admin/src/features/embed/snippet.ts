import { luminance } from '@mantine/core';

export interface Look {
  theme: string;
  lang: string;
  accent: string;
  hostsWorker: boolean;
}

/** The attributes that give the element this look. Those at their default are left out. */
export function attributesOf(project: string, { theme, lang, hostsWorker }: Look): Record<string, string> {
  const attributes = { project, theme, lang, 'service-worker': hostsWorker ? '/belfry-sw.js' : '' };
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value));
}

/** The CSS variables for an accent, with black or white text on it. */
export function variablesOf({ accent }: Look): Record<string, string> {
  if (!/^#[\da-f]{6}$/i.test(accent)) return {};
  // At this luminance, black and white contrast equally well.
  return { '--belfry-accent': accent, '--belfry-on-accent': luminance(accent) > 0.179 ? '#000' : '#fff' };
}

/** With a mirror, the script is asked of both hosts, so that either may be down. */
export function snippetOf(widgetUrl: string, project: string, look: Look, mirror?: string | null): string {
  const attributes = Object.entries({ ...attributesOf(project, look), ...(mirror && { mirror }) }).map(
    ([name, value]) => `${name}="${value}"`,
  );
  const variables = Object.entries(variablesOf(look)).map(([name, value]) => `${name}: ${value};`);
  return [
    `<script src="${widgetUrl}" async></script>`,
    ...(mirror ? [`<script src="${mirror}/widget.js" async></script>`] : []),
    `<belfry-subscribe ${attributes.join(' ')}></belfry-subscribe>`,
    ...(variables.length > 0 ? [`<style>belfry-subscribe { ${variables.join(' ')} }</style>`] : []),
  ].join('\n');
}
