import type { CSSProperties, ReactNode } from 'react';
import { withTeamImages } from '../api/uploads.ts';
import { useProject } from '../shell/session.ts';

interface Props {
  title: string;
  html: string;
  /** Its links open in a tab of their own, where forms work. Otherwise they do nothing. */
  opensLinks?: boolean;
  /** Is told of a click on a link, with its `href` as written. */
  onFollow?: (href: string) => void;
  style?: CSSProperties;
}

/** Shows a mail or a public page. It runs no script, and shares our origin only so that its images load. */
export function Frame({ title, html, opensLinks, onFollow, style }: Props): ReactNode {
  const { slug } = useProject();

  function listen({ contentDocument }: HTMLIFrameElement): void {
    contentDocument?.addEventListener('click', (click) => {
      const href = (click.target as Element).closest('a')?.getAttribute('href');
      if (!href) return;
      click.preventDefault();
      onFollow?.(href);
    });
  }

  return (
    <iframe
      title={title}
      sandbox={`allow-same-origin${opensLinks ? ' allow-popups allow-popups-to-escape-sandbox' : ''}`}
      srcDoc={`<base target="_blank">${withTeamImages(slug, html)}`}
      onLoad={onFollow && (({ currentTarget }) => listen(currentTarget))}
      style={{ width: '100%', height: '70vh', border: '1px solid var(--line)', borderRadius: 8, ...style }}
    />
  );
}
