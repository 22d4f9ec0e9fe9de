import { createTheme, type CSSVariablesResolver } from '@mantine/core';

export const theme = createTheme({
  primaryColor: 'slate',
  primaryShade: 7,
  // prettier-ignore
  colors: {
    slate: ['#eef3fa', '#dce6f4', '#bcd0ec', '#9dbbe6', '#8ab0e6', '#5b88c7', '#4572b3', '#35609f', '#2b4f85', '#22344f'],
    dark: ['#e2e6ed', '#c3cad6', '#a0aabb', '#7d889b', '#39445a', '#2c3649', '#222b3b', '#19212f', '#121925', '#0d131c'],
    red: ['#fdf0ee', '#fadcd8', '#f5b9b1', '#f59f94', '#f08a7d', '#dd5c4c', '#c9402f', '#b53222', '#9c291b', '#7d2015'],
  },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  headings: {
    fontWeight: '650',
    sizes: { h1: { fontSize: '1.6rem' }, h2: { fontSize: '1.1rem' }, h3: { fontSize: '1rem' } },
  },
  components: {
    Anchor: { defaultProps: { underline: 'hover' } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ['label', 'input', 'error', 'description'] } },
    Notification: { defaultProps: { closeButtonProps: { 'aria-label': 'Dismiss' } } },
    // A number out of range gets the API's error, and is not quietly replaced by the nearest.
    NumberInput: { defaultProps: { clampBehavior: 'none' } },
    Paper: { defaultProps: { withBorder: true } },
  },
});

/** Mantine's own greys and reds for text fall short of WCAG's contrast. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-text': '#1c2433',
    '--mantine-color-dimmed': '#596273',
    '--mantine-color-placeholder': '#6b7484',
    '--mantine-color-error': '#b53222',
  },
  dark: {
    '--mantine-color-dimmed': '#a0aabb',
    '--mantine-color-placeholder': '#8f9aad',
    '--mantine-color-error': '#f59f94',
  },
});
