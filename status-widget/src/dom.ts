export type Child = Node | string | false | null | undefined | Child[];

type Attributes = Record<string, string | boolean | ((event: never) => unknown)>;

/** Makes an element. Text is never parsed as markup, which also suits a policy that demands Trusted Types. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function')
      element.addEventListener(name.slice('on'.length), value as EventListener);
    else if (value) element.setAttribute(name, value === true ? '' : value);
  }
  fill(element, children);
  return element;
}

/** Replaces what is in an element. */
export function fill(parent: ParentNode, ...children: Child[]): void {
  parent.replaceChildren(...children.flatMap(nodesOf));
}

function nodesOf(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  return child ? [child] : [];
}

const drawings = {
  bell: 'M6 16v-5a6 6 0 0 1 12 0v5l2 2H4zM10 21h4',
  more: 'M4 7h16M4 12h16M4 17h16',
  close: 'M6 6l12 12M18 6L6 18',
};

export function icon(name: keyof typeof drawings): SVGElement {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  const path = svg.appendChild(document.createElementNS(svg.namespaceURI, 'path'));
  path.setAttribute('d', drawings[name]);
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.ariaHidden = 'true';
  return svg;
}
