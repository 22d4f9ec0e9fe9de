import type { Feature } from './feature.ts';

export const features = Object.values(
  import.meta.glob<Feature>('../features/*/feature.tsx', { eager: true, import: 'default' }),
);

export const projectPages = features.flatMap((feature) => feature.pages ?? []);
export const topPages = features.flatMap((feature) => feature.topPages ?? []);
