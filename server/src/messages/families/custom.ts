import type { LabelledText } from '../content.ts';
import type { Family } from './family.ts';

/** Every value in some JSON, labelled with the way to it. A list of plain values stays together. */
function fieldsOf(value: unknown, path: string[]): LabelledText[] {
  const isPlain = (item: unknown): boolean => typeof item !== 'object' || item === null;
  const items = Array.isArray(value) ? (value as unknown[]) : [value];
  if (items.every(isPlain)) return [{ label: path.join('.'), value: items.map(String).join(', ') }];
  return Object.entries(value as object).flatMap(([key, inner]) => fieldsOf(inner, [...path, key]));
}

export const custom: Family = {
  describe({ data = {} }, { type, words }) {
    const { title, url } = data;
    const hasTitle = typeof title === 'string' && title.trim() !== '';
    const href = typeof url === 'string' && /^https?:/.test(url) && URL.canParse(url) && new URL(url).href;
    const name = type.replace(/[._-]+/g, ' ').replace(/^./, (first) => first.toUpperCase());
    const rest = Object.entries(data).filter(
      ([key]) => !(key === 'title' && hasTitle) && !(key === 'url' && href),
    );
    return {
      variables: {
        data,
        title: hasTitle ? title : name,
        fields: rest.flatMap(([key, value]) => fieldsOf(value, [key])),
      },
      link: href ? { url: href, label: words.viewDetails } : undefined,
      badge: name,
    };
  },

  help: {
    data: 'The JSON that was published, as in data.domain. Where a value may be missing, give it a default or an if.',
    title: 'data.title, or else the name of the event type.',
    fields: 'Every value in data besides its title and url, each with label and value.',
  },

  sample: () => ({ data: { domain: 'www.example.com', expires: '2027-06-01' } }),
};
