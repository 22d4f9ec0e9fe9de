import { Group, NativeSelect } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { Frame } from '../../ui/Frame.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { optionsByKey } from '../../ui/vocabulary.ts';
import { type CustomerGroup, PageSeenByQuery } from './operations.ts';

const pages = [
  { value: 'index.html', label: 'Front page' },
  { value: 'history.html', label: 'History' },
  { value: 'uptime.html', label: 'Uptime' },
];
/** Only for resolving the site's relative links. */
const SITE = 'https://site.invalid/';

export function ViewAs({ groups }: { groups: CustomerGroup[] }): ReactNode {
  const [chosen, setChosen] = useState('');
  const [path, setPath] = useState(pages[0]!.value);
  const group = groups.find(({ key }) => key === chosen);
  const result = useProjectQuery(PageSeenByQuery, { customerGroups: group ? [group.key] : [], path });

  function follow(href: string): void {
    const { origin, pathname } = new URL(href, SITE + path);
    if (SITE.startsWith(origin) && pathname.endsWith('.html')) setPath(pathname.slice(1));
  }

  return (
    <Panel title="The page as customers see it">
      <Group>
        <NativeSelect
          label="View as"
          maw={320}
          data={[{ value: '', label: 'Someone in no group' }, ...optionsByKey(groups)]}
          value={group?.key ?? ''}
          onChange={({ target }) => setChosen(target.value)}
        />
        <NativeSelect
          label="Showing"
          data={
            pages.some(({ value }) => value === path)
              ? pages
              : [...pages, { value: path, label: 'A linked page' }]
          }
          value={path}
          onChange={({ target }) => setPath(target.value)}
        />
      </Group>
      <Loaded result={result}>
        {({ pageSeenBy }) =>
          pageSeenBy ? (
            <Frame title="Status page" html={pageSeenBy} onFollow={follow} />
          ) : (
            <Notice tone="note">This page does not exist for them.</Notice>
          )
        }
      </Loaded>
    </Panel>
  );
}
