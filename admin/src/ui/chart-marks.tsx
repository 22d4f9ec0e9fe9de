import type { ReactNode } from 'react';
import { Symbols } from 'recharts';

/** Series differ in shape and dash as well as colour. */
const looks = [
  { hue: 'blue', shape: 'circle', dash: undefined },
  { hue: 'orange', shape: 'triangle', dash: '6 4' },
  { hue: 'teal', shape: 'square', dash: '2 3' },
  { hue: 'grape', shape: 'diamond', dash: '10 3 2 3' },
  { hue: 'red', shape: 'cross', dash: '12 6' },
  { hue: 'lime', shape: 'star', dash: '2 7' },
  { hue: 'gray', shape: 'wye', dash: '6 3 2 3 2 3' },
] as const;

export function lookOf(index: number): (typeof looks)[number] & { color: string } {
  const look = looks[index % looks.length]!;
  return { ...look, color: `var(--mantine-color-${look.hue}-text)` };
}

/** As a line's dot, it is given its place by the chart. */
export function Marker({ look, cx, cy }: { look: number; cx?: number; cy?: number }): ReactNode {
  const { shape, color } = lookOf(look);
  return <Symbols type={shape} cx={cx} cy={cy} size={36} fill={color} />;
}

export function Key({ index }: { index: number }): ReactNode {
  const { color, dash } = lookOf(index);
  return (
    <svg width={32} height={12} aria-hidden>
      <line x2={32} y1={6} y2={6} stroke={color} strokeWidth={2} strokeDasharray={dash} />
      <Marker look={index} cx={16} cy={6} />
    </svg>
  );
}
