import { createInterface } from 'node:readline';

export interface Keyboard {
  /** The next line, typed or piped; undefined once there are no more. */
  readonly ask: (prompt: string) => Promise<string | undefined>;
}

/** Lends the standard input to a conversation. Prompts go to stderr. */
export async function withKeyboard<T>(talk: (keyboard: Keyboard) => Promise<T>): Promise<T> {
  const input = createInterface({ input: process.stdin, output: process.stderr });
  const lines = input[Symbol.asyncIterator]();
  let isClosed = false;
  input.once('close', () => (isClosed = true));
  async function ask(prompt: string): Promise<string | undefined> {
    // A pipe may have closed with lines still unread.
    if (isClosed) process.stderr.write(prompt);
    else {
      input.setPrompt(prompt);
      input.prompt();
    }
    const line = await lines.next();
    if (!process.stdin.isTTY || line.done) process.stderr.write('\n');
    return line.done ? undefined : line.value;
  }
  try {
    return await talk({ ask });
  } finally {
    input.close();
  }
}
