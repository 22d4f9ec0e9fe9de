import { Button, Code, Group, SimpleGrid, Stack, Textarea } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import type { EditorView } from 'codemirror';
import {
  buildClientSchema,
  getIntrospectionQuery,
  type GraphQLSchema,
  type IntrospectionQuery,
  parse,
} from 'graphql';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { useLocation } from 'react-router';
import { useApiQuery } from '../../api/query.ts';
import { Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import classes from './explorer.module.css';
import { QueryEditor } from './QueryEditor.tsx';
import { run } from './run.ts';
import { SchemaBrowser } from './SchemaBrowser.tsx';

const Introspection = parse(getIntrospectionQuery());

export function Explorer({ example }: { example: string }): ReactNode {
  const { data, error } = useApiQuery(Introspection, {});
  const schema = useMemo(() => (data ? buildClientSchema(data as IntrospectionQuery) : undefined), [data]);
  const { pathname } = useLocation();
  return (
    <Loaded result={{ data: schema, error }}>
      {(loaded) => (
        <SimpleGrid cols={{ base: 1, md: 2 }} className={classes.columns}>
          <Workbench key={pathname} schema={loaded} example={example} storageKey={pathname} />
          <SchemaBrowser schema={loaded} />
        </SimpleGrid>
      )}
    </Loaded>
  );
}

interface Props {
  schema: GraphQLSchema;
  example: string;
  storageKey: string;
}

function Workbench({ schema, example, storageKey }: Props): ReactNode {
  // Only for this tab, since a query may hold a secret.
  const [query, setQuery] = useSessionStorage({
    key: storageKey,
    defaultValue: example,
    getInitialValueInEffect: false,
  });
  const [variables, setVariables] = useState('');
  const [answer, setAnswer] = useState('');
  const [running, setRunning] = useState<AbortController | null>(null);
  const view = useRef<EditorView>(null);
  useEffect(() => () => running?.abort(), [running]);

  async function start(): Promise<void> {
    if (running) return;
    const { doc, selection } = view.current!.state;
    const controller = new AbortController();
    setRunning(controller);
    setAnswer('');
    try {
      const request = { query: doc.toString(), variables, cursor: selection.main.head };
      for await (const each of run(request, controller.signal)) setAnswer(JSON.stringify(each, null, 2));
    } catch (error) {
      // A subscription's refusal is a list of errors.
      if (!controller.signal.aborted)
        setAnswer(error instanceof Error ? error.message : JSON.stringify({ errors: error }, null, 2));
    }
    setRunning(null);
  }

  return (
    <Stack>
      <Panel
        title="Request"
        description="It runs as you, on real data. Ctrl+Space completes, and Ctrl+Enter runs the operation at the cursor."
      >
        <QueryEditor
          schema={schema}
          initialQuery={query}
          viewRef={view}
          onChange={setQuery}
          onRun={() => void start()}
        />
        <Textarea
          label="Variables"
          placeholder="{ }"
          autosize
          spellCheck={false}
          styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
          value={variables}
          onChange={(event) => setVariables(event.currentTarget.value)}
        />
        <Group justify="flex-end">
          <Button onClick={() => (running ? running.abort() : void start())}>
            {running ? 'Stop' : 'Run'}
          </Button>
        </Group>
      </Panel>
      <Panel title="Answer">
        <Code block tabIndex={0} mah="60vh" aria-live="polite">
          {answer || (running ? 'Waiting…' : 'Nothing yet.')}
        </Code>
      </Panel>
    </Stack>
  );
}
