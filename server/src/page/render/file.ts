export interface SiteFile {
  /** Below the top of the site, as in `history/2027-03.html`. */
  path: string;
  /** Its `Content-Type`. */
  type: string;
  body: string | Buffer;
  /** For a server to send. A file is safe without them, since a static host sends none. */
  headers: Record<string, string>;
  /** It is of no use on a static host. */
  hostedOnly?: true;
}

export interface RenderOptions {
  /** An operator's text, shown on top. */
  notice?: string | null;
  /** Says that this is an old edition, and when it was last known to be true. ISO 8601. */
  asOf?: string | null;
  /** It is for viewers who have signed in, and nobody else. */
  isPersonal?: boolean;
  /** A feed reader would get a stranger's feed at the plain address, so the feeds' links lead to the viewer's tokens. */
  isForCustomer?: boolean;
}

export const forAnySite = {
  'access-control-allow-origin': '*',
  'cross-origin-resource-policy': 'cross-origin',
};

/** A text that any site may read. */
export function openFile(path: string, type: string, body: string): SiteFile {
  return { path, type: `${type}; charset=utf-8`, body, headers: forAnySite };
}

export function jsonFile(path: string, value: object): SiteFile {
  return openFile(path, 'application/json', JSON.stringify(value));
}

/**
 * For a public file. A cache asks again each time, and may give its last answer for a day while the host gives none.
 * Without it, a browser guesses how long a file stays good, and may show an old status for hours.
 */
export const CACHE_CONTROL = 'public, max-age=0, stale-if-error=86400';
