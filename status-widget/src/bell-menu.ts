import { h, icon } from './dom.ts';
import type { Words } from './words.ts';

/** The stylesheet shows the bell alone on a wide screen, and behind the menu's button on a phone. */
export function bellMenu(words: Words, ring: () => Promise<void>): HTMLElement {
  const expand = (isOpen: boolean): void => void (toggle.ariaExpanded = String(isOpen));
  const collapse = (): void => {
    toggle.focus();
    expand(false);
  };
  const toggle = h(
    'button',
    { class: 'toggle', part: 'button menu', 'aria-label': words.more, 'aria-expanded': 'false' },
    icon('more'),
  );
  const bell = h(
    'button',
    { class: 'bell', part: 'button bell', title: words.push },
    icon('bell'),
    h('span', {}, words.push),
  );
  const menu = h('div', { class: 'menu' }, toggle, bell);

  toggle.onclick = () => expand(toggle.ariaExpanded === 'false');
  bell.onclick = () => {
    collapse();
    void ring();
  };
  // Safari gives a pressed button no focus, which would close the menu before the click.
  bell.onmousedown = (event) => event.preventDefault();
  menu.onkeydown = ({ key }) => {
    if (key === 'Escape') collapse();
  };
  menu.addEventListener('focusout', ({ relatedTarget }) => {
    if (!menu.contains(relatedTarget as Node | null)) expand(false);
  });
  return menu;
}
