/** When the focused control has gone or was disabled, gives the focus to `control`, or failing that to the page. */
export function rescueFocus(control: HTMLElement | null | undefined): void {
  for (const target of [control, document.querySelector('main')])
    if (document.activeElement === document.body) target?.focus({ preventScroll: true });
}
