// The editor for the user's program, which is a file of its own and shares no code with the page.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentService,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { oneDarkHighlightStyle } from "@codemirror/theme-one-dark";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";

export type Contents = {
  problem: string;
  /** The language's name, for a screen reader. */
  language: string;
  grammar: keyof typeof GRAMMARS;
  text: string;
  hint: string;
  marks: [line: number, words: string][];
};

/** After `if a: return b`, Python's own rule would indent the next line, although the body has ended. */
const afterOneLineBody = indentService.of((context, position) => {
  if (context.simulatedBreak !== position) return undefined;
  const { text, from } = context.lineAt(position, -1);
  const code = text.replace(/"[^"]*"|'[^']*'|#.*/g, "");
  const isOpen = code.split(/[([{]/).length > code.split(/[)\]}]/).length;
  const hasBody = /^\s*(if|elif|else|for|while|def|try|except|with)\b.*:.*[^\s:]\s*$/.test(code);
  return hasBody && !isOpen ? context.lineIndent(from, -1) : undefined;
});

const GRAMMARS = {
  c: cpp(),
  java: java(),
  javascript: javascript(),
  python: [afterOneLineBody, python()],
  rust: cpp(),
};

const theme = EditorView.theme(
  {
    "&": { height: "100%", outline: "none !important" },
    ".cm-gutters": { background: "#0e1218", color: "#66748a", border: "none" },
    ".finding": { background: "#ff5d7338" },
  },
  { dark: true },
);

const fromKraj = new Compartment();

type Listener = { edit(text: string): void; judge(): void };

export class Editor {
  private readonly view: EditorView;
  private shownProblem?: string;

  constructor(
    parent: HTMLElement,
    private readonly listener: Listener,
  ) {
    this.view = new EditorView({ parent });
  }

  show({ problem, language, grammar, text, hint, marks }: Contents): void {
    const view = this.view;
    if (problem !== this.shownProblem) view.setState(this.freshState(text));
    this.shownProblem = problem;
    const doc = view.state.toText(text);
    if (!doc.eq(view.state.doc)) {
      const changes = { from: 0, to: view.state.doc.length, insert: doc };
      view.dispatch({ changes, annotations: Transaction.remote.of(true) });
    }
    const lit = marks
      .map(([line, title]) => [Math.min(Math.max(line, 1), doc.lines), title] as const)
      .map(([line, title]) =>
        Decoration.line({ class: "finding", attributes: { title } }).range(doc.line(line).from),
      );
    const marked = EditorView.decorations.of((now) =>
      Decoration.set(now.state.doc.eq(doc) ? lit : [], true),
    );
    const named = EditorView.contentAttributes.of({ "aria-label": language });
    view.dispatch({
      effects: fromKraj.reconfigure([GRAMMARS[grammar], named, placeholder(hint), marked]),
    });
  }

  /**
   * A new editor state. Each problem gets its own, so that an undo never brings back another
   * problem's program.
   */
  private freshState(doc: string): EditorState {
    const judge = () => {
      this.listener.judge();
      return true;
    };
    const judging = ["F5", "Mod-Enter"].map((key) => ({ key, run: judge }));
    const extensions = [
      [theme, lineNumbers(), history(), bracketMatching(), indentOnInput(), indentUnit.of("    ")],
      [syntaxHighlighting(oneDarkHighlightStyle), fromKraj.of([])],
      keymap.of([...judging, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of((update) => {
        const isTyped = update.transactions.some(
          (it) => it.docChanged && !it.annotation(Transaction.remote),
        );
        if (isTyped) this.listener.edit(update.state.doc.toString());
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
