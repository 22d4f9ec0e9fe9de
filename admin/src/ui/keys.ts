/** The key or slug to suggest for a name: "Café API" gives `cafe-api`. */
export function keyFor(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-') ?? '';
}
