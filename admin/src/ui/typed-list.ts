/** The items of a list that was typed or pasted, with spaces, commas or semicolons between them. */
export function itemsIn(text: string): string[] {
  return text.match(/[^\s,;]+/g) ?? [];
}
