import { autocompletion } from '@codemirror/autocomplete';
import { indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, indentService, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { minimalSetup } from 'codemirror';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { completeProblem } from './completion.js';
import type { Finding } from './findings.js';

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)', fontWeight: '600' },
  { tag: tags.comment, color: 'var(--soft)', fontStyle: 'italic' },
  { tag: tags.string, color: 'var(--right)' },
  { tag: tags.punctuation, color: 'var(--soft)' },
]);

/** Chromium can join lines elsewhere in a long text when it inserts several at once, as dictation may ask it to. */
const INSERTS_LINES = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || !data?.includes('\n')) return false;
    view.dispatch(view.state.replaceSelection(data), { scrollIntoView: true, userEvent: 'input' });
    return true;
  },
});

/** A new line begins under the key above it, or further in if that key still lacks its value. */
const INDENTS = indentService.of((context, at) => {
  const { text } = context.lineAt(at, -1);
  const lead = /^ *(- +(?=[\w-]+:))?/.exec(text)?.[0].length ?? 0;
  return lead + (/:( +[|>][-+]?)? *$/.test(text) ? 2 : 0);
});

interface EditorProps {
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly findings: readonly Finding[];
  /** The cursor goes to this whenever it is a new object. */
  readonly target: { readonly at: number } | undefined;
}

export function Editor({ text, onChange, findings, target }: EditorProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef({ text, onChange });
  latest.current = { text, onChange };

  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: box.current ?? undefined,
      doc: text,
      extensions: [
        minimalSetup,
        INSERTS_LINES,
        INDENTS,
        keymap.of([indentWithTab]),
        lintGutter(),
        lineNumbers(),
        highlightActiveLine(),
        yaml(),
        syntaxHighlighting(COLOURS),
        autocompletion({ override: [completeProblem], icons: false }),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': 'The problem, in YAML', tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && state.doc.toString() !== latest.current.text)
            latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor) return;
    // Another tab has edited it.
    if (editor.state.doc.toString() !== text)
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: text } });
    editor.dispatch(
      setDiagnostics(
        editor.state,
        findings.filter(({ line }) => line !== undefined),
      ),
    );
  }, [text, findings]);

  useLayoutEffect(() => {
    if (!target) return;
    view.current?.dispatch({
      selection: { anchor: target.at },
      effects: EditorView.scrollIntoView(target.at, { y: 'center' }),
    });
    view.current?.focus();
  }, [target]);

  return (
    <>
      <div class="editor" ref={box} />
      <p class="aside">Tab and Shift+Tab indent. To leave the editor, press Escape and then Tab.</p>
    </>
  );
}
