import { belfryUrl, type Page } from './api.ts';
import { type Child, h } from './dom.ts';

/** The stylesheet lets the site's own variables go before these. */
export function paint(root: HTMLElement, { brand: { light, dark } }: Page): void {
  for (const shade of ['text', 'fill', 'onFill'] as const)
    root.style.setProperty(`--_brand-${shade}`, `light-dark(${light[shade]},${dark[shade]})`);
}

export function logo(project: string, { name, brand }: Page, theme: string | null): Child {
  const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme:dark)').matches;
  const path = (isDark && brand.dark.logo) || brand.light.logo;
  return (
    path &&
    h('img', {
      part: 'logo',
      class: isDark && !brand.dark.logo && 'plated',
      src: `${belfryUrl}status/${project}/${path}`,
      alt: name,
      // The site's policy may not allow it.
      onerror: ({ target }: Event) => (target as Element).remove(),
    })
  );
}
