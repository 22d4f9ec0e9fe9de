/** It stops before brackets and closing punctuation, which belong to the sentence around it. */
const URL_IN_TEXT = /(https?:\/\/[^\s<>|"`\\()[\]]*[\w/=#-])/;

export function holdsUrl(text: string): boolean {
  return URL_IN_TEXT.test(text);
}

/** Escapes words and URLs apart, since an escape inside a URL would break it. */
export function aroundUrls(
  text: string,
  words: (words: string) => string,
  url = (same: string) => same,
): string {
  return text
    .split(URL_IN_TEXT)
    .map((part, index) => (index % 2 === 0 ? words(part) : url(part)))
    .join('');
}

export function escapeMarkdown(text: string): string {
  return text.replace(/[\\*_~`|<>#[\]]/g, '\\$&');
}

export function escapeEntities(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
