import { Button, Paper, Stack, Textarea, Typography, type TextareaProps } from '@mantine/core';
import MarkdownIt from 'markdown-it';
import { useState, type ReactNode } from 'react';
import classes from './ui.module.css';

// HTML stays text, and images are left out as they are in mail.
const markdown = new MarkdownIt({ linkify: true, breaks: true }).disable('image');

export function Markdown({ children }: { children: string }): ReactNode {
  return (
    <Typography
      className={classes.markdown}
      dangerouslySetInnerHTML={{ __html: markdown.render(children) }}
    />
  );
}

export function MarkdownInput(props: TextareaProps): ReactNode {
  const [previewing, setPreviewing] = useState(false);
  return (
    <Stack gap="xs" pos="relative">
      <Textarea autosize minRows={4} maxRows={16} description="You can use Markdown." {...props} />
      <Button
        variant="subtle"
        size="compact-xs"
        pos="absolute"
        right={0}
        aria-expanded={previewing}
        onClick={() => setPreviewing(!previewing)}
      >
        Preview
      </Button>
      {previewing && (
        <Paper p="sm" bg="var(--page)" role="region" aria-label="Preview">
          <Markdown>{String(props.value || '*Nothing to preview yet.*')}</Markdown>
        </Paper>
      )}
    </Stack>
  );
}
