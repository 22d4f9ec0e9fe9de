import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { hasApt, pythonWith } from '../../../e2e/support/debian.ts';
import { testShop } from '../status/shop.ts';
import { fillAsImported } from './imported.ts';

const program = `
import feedparser, json, sys
feed = feedparser.parse(sys.stdin.buffer.read())
entries = [[e.id, e.title, e.link, bool(e.published_parsed), e.summary] for e in feed.entries]
print(json.dumps({"malformed": bool(feed.bozo), "version": feed.version, "entries": entries}))`;

it.runIf(hasApt || process.env.CI)("has feeds that Python's feedparser reads", async () => {
  const env = pythonWith('python3-feedparser', 'python3-sgmllib3k');
  const shop = await testShop();
  const { past } = await fillAsImported(shop);
  const site = `${shop.services.settings.hooksUrl}/status/shop`;

  for (const [file, version, id] of [
    ['history.rss', 'rss20', `${site}/incidents/oldpast`],
    ['history.atom', 'atom10', `urn:uuid:${past}`],
  ]) {
    const { rawPayload: input } = await shop.app.inject(`/status/shop/${file}`);
    const feed = JSON.parse(String(execFileSync('python3', ['-c', program], { input, env })));
    expect(feed).toMatchObject({ malformed: false, version, entries: { length: 4 } });
    expect(feed.entries.at(-1)).toEqual([
      id,
      'Slow <search> & "more"',
      `${site}/incidents/${past}`,
      true,
      expect.stringContaining('We are looking.'),
    ]);
  }
});
