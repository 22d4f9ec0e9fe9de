/** Whether all of an event's messages show some words, or only the long ones, which quote them. Null if none does. */
export type Appearance = 'SHOWN' | 'QUOTED' | null;

/** What an amendment mends, given the ids of the events that show the old words, and of those that only quote them. */
export function mending(shown: string[], quoted: string[]): { mends: string[]; mendsQuotes: string[] } {
  // An event is an amendment by having something in `mends`.
  return { mends: shown.length > 0 ? shown : quoted, mendsQuotes: quoted };
}
