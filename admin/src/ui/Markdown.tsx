import {
  Button,
  FileButton,
  Group,
  Paper,
  Stack,
  Textarea,
  Typography,
  type TextareaProps,
} from '@mantine/core';
import MarkdownIt from 'markdown-it';
import { useRef, useState, type ReactNode } from 'react';
import { imageTypes, uploadAt, uploadUrl } from '../api/uploads.ts';
import { useProject } from '../shell/session.ts';
import classes from './ui.module.css';
import { useImageInsertion } from './useImageInsertion.ts';

// HTML stays text.
const markdown = new MarkdownIt({ linkify: true, breaks: true });

// As in mail and on the page, an upload is shown, and an image from elsewhere becomes a link.
markdown.renderer.rules.image = (tokens, index, _options, env): string => {
  const { escapeHtml } = markdown.utils;
  const source = String(tokens[index]!.attrGet('src'));
  const description = escapeHtml(tokens[index]!.content);
  const name = uploadAt(source);
  return name
    ? `<img src="${uploadUrl((env as { slug: string }).slug, name)}" alt="${description}">`
    : `<a href="${escapeHtml(source)}">${description || escapeHtml(source)}</a>`;
};

export function Markdown({ children }: { children: string }): ReactNode {
  const { slug } = useProject();
  return (
    <Typography
      className={classes.markdown}
      dangerouslySetInnerHTML={{ __html: markdown.render(children, { slug }) }}
    />
  );
}

export function MarkdownInput(props: TextareaProps): ReactNode {
  const [previewing, setPreviewing] = useState(false);
  const { uploading, add, field } = useImageInsertion();
  const forgetChoice = useRef<() => void>(null);

  function pick(files: File[]): void {
    add(files);
    forgetChoice.current?.();
  }

  return (
    <Stack gap="xs" pos="relative">
      <Textarea
        autosize
        minRows={4}
        maxRows={16}
        description="You can use Markdown, and paste or drop images."
        {...props}
        {...field}
      />
      <Group gap={0} pos="absolute" right={0}>
        <FileButton multiple accept={imageTypes} resetRef={forgetChoice} onChange={pick}>
          {(opener) => (
            <Button variant="subtle" size="compact-xs" loading={uploading} {...opener}>
              Add image
            </Button>
          )}
        </FileButton>
        <Button
          variant="subtle"
          size="compact-xs"
          aria-expanded={previewing}
          onClick={() => setPreviewing(!previewing)}
        >
          Preview
        </Button>
      </Group>
      {previewing && (
        <Paper p="sm" bg="var(--page)" role="region" aria-label="Preview">
          <Markdown>{String(props.value || '*Nothing to preview yet.*')}</Markdown>
        </Paper>
      )}
    </Stack>
  );
}
