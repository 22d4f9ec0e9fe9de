import { expect, test } from 'vitest';
import { readableAccent } from '../../src/brand/accent.ts';

function contrast(...colors: string[]) {
  const [darker, lighter] = colors
    .map((color) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
        const share = parseInt(color.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
        return sum + weight * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
      }, 0.05),
    )
    .sort((a, b) => a - b);
  return lighter / darker;
}

test('whatever the accent, its links and buttons are readable in both schemes', () => {
  const steps = ['00', '33', '66', '77', '99', 'cc', 'ff'];
  for (const color of steps.flatMap((r) => steps.flatMap((g) => steps.map((b) => `#${r}${g}${b}`)))) {
    const { light, dark } = readableAccent(color);
    const pairs = [
      [light.text, '#f3f4f6'],
      [dark.text, '#1e2128'],
      [light.onFill, light.fill],
      [dark.onFill, dark.fill],
    ];
    for (const pair of pairs) expect(contrast(...pair), color).toBeGreaterThanOrEqual(4.5);
  }
});

test('a colour is kept wherever it is readable', () => {
  expect(readableAccent('#0a6b4f').light).toEqual({ text: '#0a6b4f', fill: '#0a6b4f', onFill: '#ffffff' });
  expect(readableAccent('#ffdd00')).toMatchObject({
    light: { fill: '#ffdd00', onFill: '#000000' },
    dark: { text: '#ffdd00' },
  });
});
