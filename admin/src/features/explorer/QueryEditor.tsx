import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { Prec } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { graphql } from 'cm6-graphql';
import { basicSetup, EditorView } from 'codemirror';
import type { GraphQLSchema } from 'graphql';
import { type ReactNode, type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import classes from './explorer.module.css';

const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.atom, tags.typeName], class: classes.keyword },
  { tag: [tags.string, tags.number, tags.bool, tags.variableName], class: classes.value },
  { tag: tags.comment, class: classes.comment },
]);

interface Props {
  schema: GraphQLSchema;
  initialQuery: string;
  /** Holds the editor while it is on the page. */
  viewRef: RefObject<EditorView | null>;
  onChange: (query: string) => void;
  onRun: () => void;
}

/** Completes and checks a query against the schema. Tab leaves it, as it does any field. */
export function QueryEditor({ schema, initialQuery, viewRef, onChange, onRun }: Props): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const start = useEffectEvent(() => initialQuery);
  const changed = useEffectEvent(onChange);
  const run = useEffectEvent(() => {
    onRun();
    return true;
  });

  useEffect(() => {
    const view = new EditorView({
      parent: parent.current!,
      doc: start(),
      extensions: [
        basicSetup,
        graphql(schema),
        syntaxHighlighting(highlighting),
        Prec.highest(keymap.of([{ key: 'Mod-Enter', run: () => run() }])),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': 'Query' }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
      ],
    });
    viewRef.current = view;
    return () => view.destroy();
  }, [schema, viewRef]);

  return <div ref={parent} className={classes.editor} />;
}
