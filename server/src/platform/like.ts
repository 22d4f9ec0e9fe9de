/** For a LIKE pattern, or Prisma's `contains`, in which the text must stand for itself. */
export function literally(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}

/** The LIKE pattern that finds the text anywhere. */
export function anywhere(text: string): string {
  return `%${literally(text)}%`;
}
