/** An accent's colours in one colour scheme, each as `#rrggbb`. */
export interface Shades {
  /** For links and outlines: readable on the scheme's backgrounds. */
  text: string;
  /** For buttons. */
  fill: string;
  /** Readable on `fill`. */
  onFill: string;
}

export interface Accent {
  light: Shades;
  dark: Shades;
}

/** What WCAG asks of ordinary text. */
const READABLE = 4.5;
/** Below this, a button melts into the page. */
const VISIBLE = 1.5;

const [BLACK, WHITE] = ['#000000', '#ffffff'];

/** For each scheme, a background with less contrast than any that pages, the widget and mail use. */
const schemes = {
  light: { background: '#eceef2', towards: BLACK },
  dark: { background: '#2a2e37', towards: WHITE },
};

export const defaultAccent: Accent = {
  light: shadesOf('#3049c4', 'light'),
  dark: shadesOf('#9fb0ff', 'dark'),
};

/** Keeps the colour wherever it is readable. Elsewhere it is darkened or lightened, no more than it must be. */
export function readableAccent(color: string): Accent {
  return { light: shadesOf(color, 'light'), dark: shadesOf(color, 'dark') };
}

function shadesOf(color: string, scheme: keyof Accent): Shades {
  const { background, towards } = schemes[scheme];
  let text = color;
  for (let percent = 1; contrast(text, background) < READABLE; percent++) {
    text = mix(color, towards, percent / 100);
  }
  const fill = contrast(color, background) < VISIBLE && scheme === 'dark' ? text : color;
  return { text, fill, onFill: contrast(fill, WHITE) >= READABLE ? WHITE : BLACK };
}

function contrast(one: string, other: string): number {
  const both = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...both) / Math.min(...both);
}

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(color)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const mixed = channelsOf(from).map((channel, index) => channel + (target[index]! - channel) * share);
  return `#${Buffer.from(mixed.map(Math.round)).toString('hex')}`;
}

function channelsOf(color: string): number[] {
  return [...Buffer.from(color.slice(1), 'hex')];
}
