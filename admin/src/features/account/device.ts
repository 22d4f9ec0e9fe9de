// Browsers also name those that they descend from, so the first that fits is the one.
const browsers = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const systems = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  Linux: /Linux/,
};

export function deviceOf({ userAgent }: { userAgent: string | null }): string {
  const names = [browsers, systems].flatMap(
    (known) => Object.entries(known).find(([, sign]) => sign.test(userAgent ?? ''))?.[0] ?? [],
  );
  return names.join(' on ') || 'Unknown browser';
}
